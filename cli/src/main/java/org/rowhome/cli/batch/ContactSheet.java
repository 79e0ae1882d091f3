package org.rowhome.cli.batch;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.rowhome.citygen.Credit;
import org.rowhome.citygen.file.Resources;

/** One page that shows every output of a batch. It depends only on the batch file, so all shards write the same. */
final class ContactSheet {
    private ContactSheet() {}

    static byte[] of(List<Job> jobs) {
        StringBuilder body = new StringBuilder();
        jobs.stream()
                .collect(Collectors.groupingBy(job -> job.source().name(), LinkedHashMap::new, Collectors.toList()))
                .forEach((city, outputs) -> {
                    body.append("<h2>").append(escaped(city)).append("</h2>\n<section>\n");
                    outputs.forEach(job -> body.append(figure(job)));
                    body.append("</section>\n");
                });
        return Resources.text("/batch/contact-sheet.html")
                .replace("CREDIT", Credit.OPENSTREETMAP)
                .replace("OUTPUTS", body)
                .getBytes(StandardCharsets.UTF_8);
    }

    private static String figure(Job job) {
        String link = URLEncoder.encode(job.output(), StandardCharsets.UTF_8)
                        .replace("+", "%20")
                        .replace("%2F", "/")
                + (job.isTiles() ? "/index.html" : "");
        String picture = job.export() == null ? "<img loading=\"lazy\" alt=\"\" src=\"" + link + "\">" : "";
        String options = Stream.of(job.source().options(), job.options())
                .flatMap(map -> map.entrySet().stream())
                .map(option -> option.getKey() + ": " + option.getValue())
                .collect(Collectors.joining(", "));
        return "<figure><a href=\"" + link + "\">" + picture + escaped(job.output()) + "</a><figcaption>"
                + escaped(options) + "</figcaption></figure>\n";
    }

    private static String escaped(String text) {
        return StringUtils.replaceEach(text, new String[] {"&", "<", ">"}, new String[] {"&amp;", "&lt;", "&gt;"});
    }
}
