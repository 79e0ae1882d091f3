package org.rowhome.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.rowhome.citygen.options.Option;
import org.rowhome.renderer.shot.Palettes;
import org.rowhome.renderer.shot.Shot;
import org.rowhome.renderer.shot.ShotOptions;

/** A command that looks at one city, and takes the shot options. */
abstract class ShotCommand extends CityCommand {
    @Override
    List<Option<?>> namedOptions() {
        return Stream.concat(ShotOptions.OPTIONS.stream(), super.namedOptions().stream())
                .toList();
    }

    Shot shot() {
        return ShotOptions.parse(Palettes.readingFiles(Flags.typed(spec, ShotOptions.OPTIONS), Path.of("")));
    }
}
