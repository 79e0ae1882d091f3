package org.rowhome.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.rowhome.webapi.Service;
import picocli.CommandLine;

@CommandLine.Command(description = "Serve cities and their previews over HTTP, on loopback.")
final class ServeCommand extends Subcommand {
    @CommandLine.Option(
            names = "--port",
            paramLabel = "N",
            description = "The port; 0 takes any that is free. Default: 8080.")
    int port = 8080;

    @CommandLine.Option(
            names = "--data",
            paramLabel = "DIR",
            description = "Where uploaded cities are kept. Default: rowhome-data.")
    Path data = Path.of("rowhome-data");

    @CommandLine.Parameters(paramLabel = "CITY", description = "Cities to offer, under their file names.")
    List<Path> cities = List.of();

    @Override
    public void run() {
        Service service = new Service(port, data, cities);
        report("Listening on " + service.address(), Map.of("address", service.address()));
        // A signal ends the process, and the service's shutdown hook closes it.
        new CompletableFuture<Void>().join();
    }
}
