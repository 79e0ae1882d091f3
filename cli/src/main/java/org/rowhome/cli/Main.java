package org.rowhome.cli;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.rowhome.cli.terminal.Lines;
import org.rowhome.ingest.error.InputException;
import org.rowhome.ingest.error.OptionException;
import org.rowhome.renderer.gl.GlUnavailableException;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The command's entry point. Exit codes: 0 done, 1 failed, 2 wrong usage. */
@Command(
        name = "rowhome",
        description = "Turns OpenStreetMap extracts into 3D pixel-art cities.",
        footer = "%nTry: rowhome render samples/spruce-street.osm -o spruce.png --scale 2",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        sortOptions = false,
        usageHelpWidth = 100,
        versionProvider = Main.Version.class)
public final class Main {
    private static final Map<String, Supplier<Subcommand>> COMMANDS = new LinkedHashMap<>();

    static {
        COMMANDS.put("fetch", FetchCommand::new);
        COMMANDS.put("generate", GenerateCommand::new);
        COMMANDS.put("render", RenderCommand::new);
        COMMANDS.put("walk", WalkCommand::new);
        COMMANDS.put("export", ExportCommand::new);
        COMMANDS.put("check", CheckCommand::new);
        COMMANDS.put("info", InfoCommand::new);
        COMMANDS.put("batch", BatchCommand::new);
        COMMANDS.put("serve", ServeCommand::new);
        COMMANDS.put("doctor", DoctorCommand::new);
        COMMANDS.put("completion", CompletionCommand::new);
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"rowhome " + Main.class.getPackage().getImplementationVersion()};
        }
    }

    private Main() {}

    public static void main(String[] args) {
        HeapTidier.of(args.length == 0 ? "" : args[0]).start();
        PrintWriter results = new PrintWriter(System.out, true, StandardCharsets.UTF_8);
        // What a library logs is a message, and must not get among the results.
        System.setOut(System.err);
        System.exit(run(results, new PrintWriter(System.err, true, StandardCharsets.UTF_8), args));
    }

    static int run(PrintWriter out, PrintWriter err, String... args) {
        // Describing a command to picocli takes time, so only the one that was asked for is described.
        boolean named = args.length > 0 && COMMANDS.containsKey(args[0]);
        CommandLine line = describe(name -> !named || name.equals(args[0]));
        line.setOut(out).setErr(err).setExpandAtFiles(false).setCaseInsensitiveEnumValuesAllowed(true);
        line.setParameterExceptionHandler((e, _) -> fail(
                err,
                e.getMessage() + " (see '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help')",
                CommandLine.ExitCode.USAGE));
        line.setExecutionExceptionHandler((e, _, parsed) -> {
            if (e instanceof OptionException) {
                return fail(err, "--" + e.getMessage(), CommandLine.ExitCode.USAGE);
            }
            if (e instanceof InputException || e instanceof GlUnavailableException) {
                return fail(err, String.valueOf(e.getMessage()), CommandLine.ExitCode.SOFTWARE);
            }
            throw e;
        });
        try {
            return line.execute(args.length == 0 ? new String[] {"--help"} : args);
        } catch (OutOfMemoryError e) {
            return fail(
                    err,
                    "out of memory; choose a part with --bbox, or allow more, as in JAVA_OPTS=-Xmx8g",
                    CommandLine.ExitCode.SOFTWARE);
        }
    }

    static CommandLine describe(Predicate<String> wanted) {
        CommandLine line = new CommandLine(new Main());
        COMMANDS.forEach((name, command) -> {
            if (wanted.test(name)) {
                Subcommand subcommand = command.get();
                CommandLine described = new CommandLine(subcommand);
                Flags.offer(described.getCommandSpec(), subcommand.namedOptions());
                line.addSubcommand(name, described);
            }
        });
        return line;
    }

    private static int fail(PrintWriter err, String message, int exitCode) {
        err.println("rowhome: " + Lines.plain(message));
        return exitCode;
    }
}
