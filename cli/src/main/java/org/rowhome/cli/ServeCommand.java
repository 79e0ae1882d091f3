package org.rowhome.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.rowhome.webapi.Service;
import org.rowhome.webapi.ServiceSettings;
import picocli.CommandLine;

@CommandLine.Command(
        description = "Serve cities over HTTP, with a page to explore them in.",
        footer = "%nAny address but loopback needs a token of 16 characters or more in ROWHOME_TOKEN.")
final class ServeCommand extends Subcommand {
    @CommandLine.Option(
            names = "--port",
            paramLabel = "N",
            description = "The port; 0 takes any that is free. Default: 8080.")
    int port = 8080;

    @CommandLine.Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "The address to listen on. Default: 127.0.0.1.")
    String host = "127.0.0.1";

    @CommandLine.Option(
            names = "--data",
            paramLabel = "DIR",
            description = "Where uploaded cities are kept. Default: rowhome-data.")
    Path data = Path.of("rowhome-data");

    @CommandLine.Option(
            names = "--config",
            paramLabel = "FILE",
            description = "YAML that overrides the limits and other defaults of config/service.yaml.")
    @Nullable
    Path config;

    @CommandLine.Parameters(
            paramLabel = "CITY",
            description = "Cities to offer, under their file names. Default: the sample.")
    List<Path> cities = List.of();

    @Override
    public void run() {
        // The launcher names its folder of Java flags, so that a walk runs as smoothly as one that is typed.
        String flags = System.getProperty("rowhome.flags");
        List<String> viewer = viewerCommand(flags == null ? null : Path.of(flags));
        Service service = new Service(
                new ServiceSettings(host, port, System.getenv("ROWHOME_TOKEN"), data, config, cities, viewer));
        report("Listening on " + service.address(), Map.of("address", service.address()));
        // A signal ends the process, and the service's shutdown hook closes it.
        new CompletableFuture<Void>().join();
    }

    /** The words that start Rowhome again for a walk, on the same Java and class path. */
    static List<String> viewerCommand(@Nullable Path flags) {
        List<String> words = new ArrayList<>();
        words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        if (flags != null) {
            words.add("@" + flags.resolve("every-command.args"));
            words.add("@" + flags.resolve("walk.args"));
        }
        words.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
        return words;
    }
}
