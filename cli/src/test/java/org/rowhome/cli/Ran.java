package org.rowhome.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** How a command ended. */
record Ran(int exitCode, String out, String err) {
    /** Runs it in this process. */
    static Ran run(Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exitCode = Main.run(
                new PrintWriter(out, true),
                new PrintWriter(err, true),
                Stream.of(args).map(String::valueOf).toArray(String[]::new));
        return new Ran(exitCode, out.toString(), err.toString());
    }

    /** Its standard output, once it is known to have succeeded. */
    String succeeded() {
        assertThat(exitCode).as(err).isZero();
        return out;
    }

    JsonNode json() {
        return new JsonMapper().readTree(out);
    }
}
