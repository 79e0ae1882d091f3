package org.rowhome.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.rowhome.citygen.options.Option;
import org.rowhome.ingest.error.OptionException;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import tools.jackson.databind.json.JsonMapper;

/** What every command has: a way to report its result to a person, or to a program. */
abstract class Subcommand implements Runnable {
    @CommandLine.Spec
    CommandSpec spec;

    @CommandLine.Option(names = "--json", description = "Print the result as JSON on standard output.")
    boolean json;

    /** The options that it shares with HTTP and batch files. */
    List<Option<?>> namedOptions() {
        return List.of();
    }

    /** Says what was done on standard error, and prints the result if JSON was asked for. */
    void report(String message, Object result) {
        spec.commandLine().getErr().println(message);
        if (json) {
            printJson(result);
        }
    }

    void printJson(Object result) {
        // Map.of has another order in every process.
        Object ordered = result instanceof Map<?, ?> map ? new TreeMap<>(map) : result;
        spec.commandLine()
                .getOut()
                .println(new JsonMapper().writerWithDefaultPrettyPrinter().writeValueAsString(ordered));
    }

    /** Refuses a name that promises another format, which also keeps a slip from overwriting the input. */
    static void requireEnding(Path output, String... endings) {
        if (Stream.of(endings).noneMatch(output.toString().toLowerCase(Locale.ROOT)::endsWith)) {
            throw new OptionException(
                    "output",
                    "expected a name that ends in " + String.join(" or ", endings) + ", not '" + output + "'");
        }
    }
}
