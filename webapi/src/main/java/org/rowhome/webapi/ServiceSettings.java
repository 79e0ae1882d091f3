package org.rowhome.webapi;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rowhome.ingest.error.InputException;
import org.rowhome.ingest.error.OptionException;
import org.rowhome.webapi.http.Guard;

/**
 * How to start the service.
 *
 * @param port 0 takes any that is free
 * @param token what callers must send; only a loopback address may go without
 * @param config a YAML file that overrides {@code config/service.yaml}
 * @param cities files to offer; with none, the sample is offered
 * @param rowhome the words that start the {@code rowhome} command, for opening the viewer
 */
public record ServiceSettings(
        String host,
        int port,
        @Nullable String token,
        Path data,
        @Nullable Path config,
        List<Path> cities,
        List<String> rowhome) {
    /** Throws an {@link OptionException} unless it is safe to listen there. */
    InetAddress checkedAddress() {
        if (port < 0 || port > 0xFFFF) {
            throw new OptionException("port", "expected a number from 0 to 65535, not " + port);
        }
        if (token != null && !token.matches(Guard.TOKEN_SHAPE)) {
            throw new InputException("ROWHOME_TOKEN must be at least 16 letters, digits or signs out of - . _ ~ + / =");
        }
        try {
            InetAddress address = InetAddress.getByName(host);
            if (token == null && !address.isLoopbackAddress()) {
                throw new OptionException(
                        "host", host + " can be reached from other machines, so it needs a token; set ROWHOME_TOKEN");
            }
            return address;
        } catch (UnknownHostException e) {
            throw new OptionException("host", "there is no address for '" + host + "'");
        }
    }
}
