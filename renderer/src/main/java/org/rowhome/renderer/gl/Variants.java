package org.rowhome.renderer.gl;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A pair of shaders, built when first needed for each set of features. A feature X defines {@code WITH_X}. */
public final class Variants implements AutoCloseable {
    private static final String RELAY_MARK = "RELAY_UNIFORMS;";
    private static final Pattern UNIFORM = Pattern.compile("(?m)^uniform (int|float|i?vec[234]|mat3) (\\w+);");

    private final String name;
    private final String vertex;
    private final String fragment;
    private final String constants;
    private final Map<Set<String>, Program> byFeatures = new HashMap<>();
    private final Map<String, Program> byDefines = new HashMap<>();

    /** {@code constants} is source text that goes before both shaders. */
    public Variants(String vertexFile, String fragmentFile, String constants) {
        name = fragmentFile;
        String vertexSource = Program.source(vertexFile);
        String fragmentSource = Program.source(fragmentFile);
        boolean relays = vertexSource.contains(RELAY_MARK);
        vertex = relays ? relaying(vertexSource, fragmentSource) : vertexSource;
        fragment = relays
                ? UNIFORM.matcher(fragmentSource).replaceAll("flat in $1 $2Relayed;\n#define $2 $2Relayed\n")
                : fragmentSource;
        this.constants = constants;
    }

    /** Features that the shaders never mention make no new variant. */
    public Program with(Set<String> features) {
        return byFeatures
                .computeIfAbsent(features, _ -> {
                    String defines = features.stream()
                            .map(feature -> "WITH_" + feature)
                            .filter(define -> vertex.contains(define) || fragment.contains(define))
                            .sorted()
                            .map(define -> "#define " + define + "\n")
                            .collect(Collectors.joining());
                    return byDefines.computeIfAbsent(
                            defines,
                            same -> new Program(name, defines + constants + vertex, defines + constants + fragment));
                })
                .use();
    }

    /**
     * Makes a vertex shader hand the fragment shader's uniforms on as flat inputs. llvmpipe gathers a fragment shader's uniforms
     * afresh for every pixel, which can cost more than all its arithmetic.
     */
    private static String relaying(String vertex, String fragment) {
        List<MatchResult> uniforms = UNIFORM.matcher(fragment).results().toList();
        return uniforms.stream()
                        .map(each -> each.group() + " flat out " + each.group(1) + " " + each.group(2) + "Relayed;\n")
                        .collect(Collectors.joining())
                + vertex.replace(
                        RELAY_MARK,
                        uniforms.stream()
                                .map(each -> each.group(2) + "Relayed = " + each.group(2) + ";")
                                .collect(Collectors.joining()));
    }

    @Override
    public void close() {
        byDefines.values().forEach(Program::close);
    }
}
