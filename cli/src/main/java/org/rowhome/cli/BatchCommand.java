package org.rowhome.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.GenerateOptions;
import org.rowhome.citygen.file.AtomicFile;
import org.rowhome.citygen.options.Option;
import org.rowhome.cli.batch.BatchFile;
import org.rowhome.cli.batch.BatchRun;
import org.rowhome.cli.batch.Report;
import org.rowhome.cli.batch.Shard;
import org.rowhome.ingest.error.InputException;
import org.rowhome.ingest.fetch.FetchSettings;
import org.rowhome.ingest.fetch.Fetcher;
import picocli.CommandLine;

@CommandLine.Command(description = "Make the pictures and exports that a YAML file lists. Run it again to resume.")
final class BatchCommand extends Subcommand {
    @CommandLine.Parameters(paramLabel = "JOBS.yaml", description = "The batch file.")
    Path file;

    @CommandLine.Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            description = "The folder to write, in place of the file's own.")
    @Nullable
    Path output;

    @CommandLine.Option(names = "--dry-run", description = "Check the file and list the outputs, but make nothing.")
    boolean dryRun;

    @Override
    List<Option<?>> namedOptions() {
        return List.of(Shard.OPTION);
    }

    @Override
    public void run() {
        Shard shard = Shard.OPTION.get(Flags.typed(spec, namedOptions()));
        BatchFile batch = new BatchFile(file);
        Path folder = Objects.requireNonNullElse(output, batch.folder());
        if (dryRun) {
            List<String> outputs = shard.jobsOf(batch.jobs()).stream()
                    .map(job -> folder.resolve(job.output()).toString())
                    .toList();
            if (!json) {
                outputs.forEach(spec.commandLine().getOut()::println);
            }
            report(outputs.size() + " outputs", Map.of("outputs", outputs));
            return;
        }
        Report result = new BatchRun(folder, shard, this::fetcher)
                .run(batch.jobs(), spec.commandLine().getErr());
        report(result.written() + " written and " + result.skipped() + " up to date in " + folder, result);
        if (result.failed() > 0) {
            throw new InputException(result.failed() + " of the jobs failed");
        }
    }

    private Consumer<Path> fetcher(Map<String, String> area) {
        Fetcher fetcher = new Fetcher(
                FetchSettings.of(System.getenv()), spec.commandLine().getErr()::println);
        String place = area.get("place");
        Path download = fetcher.download(
                place != null
                        ? fetcher.find(place).box()
                        : Objects.requireNonNull(GenerateOptions.parse(area).bbox()));
        return file -> AtomicFile.write(file, out -> Files.copy(download, out));
    }
}
