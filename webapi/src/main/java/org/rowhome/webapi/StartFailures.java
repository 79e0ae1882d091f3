package org.rowhome.webapi;

import java.io.IOException;
import java.net.BindException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.rowhome.ingest.error.InputException;
import org.rowhome.ingest.error.OptionException;
import org.springframework.boot.env.YamlPropertySourceLoader;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.core.io.FileSystemResource;
import org.yaml.snakeyaml.error.YAMLException;

/** Says in one line why the service did not start. */
final class StartFailures {
    /** These would each tell of the same failure, with a stack trace. */
    static final Map<String, Object> UNLOGGED = Map.of(
            "logging.level.org.springframework.boot.SpringApplication", "off",
            "logging.level.org.springframework.boot.diagnostics", "off",
            "logging.level.org.springframework.boot.tomcat.servlet", "off",
            "logging.level.org.springframework.boot.web.server.servlet.context", "off");

    private StartFailures() {}

    /** Spring reads it before its logging can be told to keep quiet. */
    static void checkConfig(Path file) {
        if (!Files.isRegularFile(file)) {
            throw new OptionException("config", "there is no file " + file);
        }
        try {
            new YamlPropertySourceLoader().load("config", new FileSystemResource(file));
        } catch (IOException e) {
            throw InputException.cannot("read", file, e);
        } catch (YAMLException e) {
            throw new InputException(file + " is not YAML: " + e.getMessage(), e);
        }
    }

    static InputException explained(RuntimeException failure, ServiceSettings settings) {
        InputException badCity = ExceptionUtils.throwableOfType(failure, InputException.class);
        if (badCity != null) {
            return badCity;
        }
        Throwable cause = NestedExceptionUtils.getMostSpecificCause(failure);
        var badKey = ExceptionUtils.throwableOfType(
                failure, org.springframework.boot.context.properties.bind.BindException.class);
        String what = cause instanceof BindException
                ? "cannot listen on " + settings.host() + " port " + settings.port()
                : badKey != null ? "cannot use the setting " + badKey.getName() : "cannot start the service";
        return new InputException(what + ": " + cause.getMessage(), failure);
    }
}
