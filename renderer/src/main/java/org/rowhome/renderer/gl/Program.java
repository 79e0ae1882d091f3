package org.rowhome.renderer.gl;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.joml.Matrix3dc;
import org.joml.Vector3dc;
import org.lwjgl.opengl.GL33C;
import org.rowhome.citygen.file.Resources;

/** A linked pair of shaders from {@code shaders/}. A line {@code #include name} brings in another file. */
public final class Program implements AutoCloseable {
    private static final Pattern INCLUDE = Pattern.compile("(?m)^#include (\\S+)$");

    /** llvmpipe's {@code texelFetch} works out a mipmap level for every pixel, which takes longer than the fetch. */
    private static final String PRELUDE = """
            #version 330 core
            #define FETCH(rectangle, texel) texture(rectangle, vec2(texel) + 0.5)
            """;

    private final int name = GL33C.glCreateProgram();
    private final Map<String, Integer> locations = new HashMap<>();

    Program(String fragmentFile, String vertexSource, String fragmentSource) {
        attach(GL33C.GL_VERTEX_SHADER, fragmentFile, vertexSource);
        attach(GL33C.GL_FRAGMENT_SHADER, fragmentFile, fragmentSource);
        GL33C.glLinkProgram(name);
        if (GL33C.glGetProgrami(name, GL33C.GL_LINK_STATUS) == GL33C.GL_FALSE) {
            throw new IllegalStateException(fragmentFile + ": " + GL33C.glGetProgramInfoLog(name));
        }
    }

    public Program use() {
        GL33C.glUseProgram(name);
        return this;
    }

    public Program set(String uniform, int value) {
        GL33C.glUniform1i(location(uniform), value);
        return this;
    }

    public Program set(String uniform, float value) {
        GL33C.glUniform1f(location(uniform), value);
        return this;
    }

    public Program set(String uniform, double x, double y) {
        GL33C.glUniform2f(location(uniform), (float) x, (float) y);
        return this;
    }

    public Program set(String uniform, int x, int y, int z, int w) {
        GL33C.glUniform4i(location(uniform), x, y, z, w);
        return this;
    }

    public Program set(String uniform, float x, float y, float z, float w) {
        GL33C.glUniform4f(location(uniform), x, y, z, w);
        return this;
    }

    public Program set(String uniform, Vector3dc vector) {
        GL33C.glUniform3f(location(uniform), (float) vector.x(), (float) vector.y(), (float) vector.z());
        return this;
    }

    public Program set(String uniform, Matrix3dc matrix) {
        GL33C.glUniformMatrix3fv(location(uniform), false, matrix.get(new float[9]));
        return this;
    }

    public Program set(String uniform, int unit, Texture texture) {
        texture.bind(unit);
        return set(uniform, unit);
    }

    private int location(String uniform) {
        return locations.computeIfAbsent(uniform, _ -> GL33C.glGetUniformLocation(name, uniform));
    }

    private void attach(int stage, String file, String source) {
        int shader = GL33C.glCreateShader(stage);
        GL33C.glShaderSource(shader, PRELUDE + source);
        GL33C.glCompileShader(shader);
        if (GL33C.glGetShaderi(shader, GL33C.GL_COMPILE_STATUS) == GL33C.GL_FALSE) {
            throw new IllegalStateException(file + ": " + GL33C.glGetShaderInfoLog(shader));
        }
        GL33C.glAttachShader(name, shader);
        GL33C.glDeleteShader(shader);
    }

    static String source(String file) {
        return INCLUDE.matcher(Resources.text("/shaders/" + file))
                .replaceAll(include -> Matcher.quoteReplacement(source(include.group(1))));
    }

    @Override
    public void close() {
        GL33C.glDeleteProgram(name);
    }
}
