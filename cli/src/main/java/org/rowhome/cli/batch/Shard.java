package org.rowhome.cli.batch;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.rowhome.citygen.options.Option;
import org.rowhome.citygen.options.Parsers;

/** One of {@code count} parts of the work, numbered from 1. */
public record Shard(int number, int count) {
    public static final Option<Shard> OPTION = new Option<>(
            "shard", "I/N", "1/1", "Does only the I-th of N parts of the work, counted from 1.", Shard::parse);

    private static Shard parse(String text) {
        Matcher parts = Pattern.compile("(\\d{1,6})/(\\d{1,6})").matcher(text);
        String expected = "I/N, with I from 1 to N";
        Parsers.require(parts.matches(), expected);
        Shard shard = new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
        Parsers.require(shard.number >= 1 && shard.number <= shard.count, expected);
        return shard;
    }

    /** A run of neighbouring jobs, so that few shards need each city, and every tile pyramid, which is split again. */
    public List<Job> jobsOf(List<Job> jobs) {
        long whole = jobs.stream().filter(job -> !job.isTiles()).count();
        List<Job> mine = new ArrayList<>();
        long seen = 0;
        for (Job job : inDrawingOrder(jobs)) {
            if (job.isTiles() || seen++ * count / whole == number - 1) {
                mine.add(job);
            }
        }
        return mine;
    }

    /** City by city, and within one so that each picture finds the meshes and shadows of the one before it. */
    private static List<Job> inDrawingOrder(List<Job> jobs) {
        Comparator<Job> order = Stream.of("density", "at", "season", "weather", "time", "pitch", "yaw")
                .map(name -> Comparator.comparing((Job job) -> job.options().getOrDefault(name, "")))
                .reduce(Comparator::thenComparing)
                .orElseThrow();
        return jobs.stream()
                .collect(Collectors.groupingBy(Job::source, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .flatMap(city -> city.stream().sorted(order))
                .toList();
    }

    /** Every N-th column, since columns differ in cost from edge to middle. */
    <T> List<T> columnsOf(List<T> columns) {
        return IntStream.range(0, columns.size())
                .filter(i -> i % count == number - 1)
                .mapToObj(columns::get)
                .toList();
    }

    String reportName() {
        return count == 1 ? "report.json" : "report-" + number + "-of-" + count + ".json";
    }
}
