package org.rowhome.renderer.gl;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** A pair of shaders, built when first needed for each set of features. A feature X defines {@code WITH_X}. */
public final class Variants implements AutoCloseable {
    private final String name;
    private final String vertex;
    private final String fragment;
    private final String constants;
    private final Map<Set<String>, Program> byFeatures = new HashMap<>();
    private final Map<String, Program> byDefines = new HashMap<>();

    /** {@code constants} is source text that goes before both shaders. */
    public Variants(String vertexFile, String fragmentFile, String constants) {
        name = fragmentFile;
        vertex = Program.source(vertexFile);
        fragment = Program.source(fragmentFile);
        this.constants = constants;
    }

    /** Features that the shaders never mention make no new variant. */
    public Program with(Set<String> features) {
        return byFeatures
                .computeIfAbsent(features, unused -> {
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

    @Override
    public void close() {
        byDefines.values().forEach(Program::close);
    }
}
