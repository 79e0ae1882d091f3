package org.rowhome.viewer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.rowhome.citygen.file.AtomicFile;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Summary;
import org.rowhome.ingest.error.InputException;
import org.rowhome.ingest.error.OptionException;
import org.rowhome.sim.play.Player;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** What the viewer keeps between runs, as JSON files in a folder: its settings, and the player in each city. */
public record Memory(Path folder) {
    private static final String SETTINGS = "viewer.json";
    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
            .build();

    /** {@code $ROWHOME_HOME}, or {@code .rowhome} in the user's home. */
    public static Memory ofUser() {
        String named = System.getenv().getOrDefault("ROWHOME_HOME", "");
        return new Memory(named.isBlank() ? Path.of(System.getProperty("user.home"), ".rowhome") : Path.of(named));
    }

    Settings settings() {
        return read(SETTINGS, Settings.class).orElse(Settings.FIRST);
    }

    Optional<Player.Saved> player(City city) {
        return read(nameOf(city), Player.Saved.class);
    }

    void keep(Settings settings) {
        write(SETTINGS, settings);
    }

    void keep(City city, Player.Saved player) {
        write(nameOf(city), player);
    }

    /** The same ground on the same grid is the same city, whatever its file is called. */
    private static String nameOf(City city) {
        Summary summary = city.summary();
        return "walk-"
                + UUID.nameUUIDFromBytes(
                        JSON.writeValueAsBytes(List.of(summary.seed(), summary.transform(), summary.bounds())))
                + ".json";
    }

    /** A file that cannot be understood is refused and left alone, since the next save would replace it. */
    private <T> Optional<T> read(String name, Class<T> type) {
        Path file = folder.resolve(name);
        try {
            return Files.exists(file)
                    ? Optional.ofNullable(JSON.readValue(Files.readAllBytes(file), type))
                    : Optional.empty();
        } catch (IOException e) {
            throw InputException.cannot("read", file, e);
        } catch (JacksonException e) {
            String cause = e.getCause() instanceof OptionException refused ? " (" + refused.getMessage() + ")" : "";
            throw new InputException(file + " is damaged" + cause + "; mend it, or delete it to start afresh");
        }
    }

    private void write(String name, Object value) {
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw InputException.cannot("write", folder, e);
        }
        AtomicFile.write(
                folder.resolve(name),
                out -> out.write(JSON.writerWithDefaultPrettyPrinter().writeValueAsBytes(value)));
    }
}
