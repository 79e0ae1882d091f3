package org.rowhome.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.rowhome.citygen.GenerateOptions;
import org.rowhome.citygen.options.Option;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Offers named {@link Option}s as flags, and collects what was typed for them. */
final class Flags {
    private Flags() {}

    static void offer(CommandSpec command, List<Option<?>> options) {
        options.forEach(option -> command.addOption(flag(option)));
    }

    static Map<String, String> typed(CommandSpec command, List<Option<?>> options) {
        Map<String, String> values = new LinkedHashMap<>();
        for (Option<?> option : options) {
            String value = command.findOption("--" + option.name()).getValue();
            if (value != null) {
                values.put(option.name(), value);
            }
        }
        return values;
    }

    static GenerateOptions generateOptions(CommandSpec command) {
        return GenerateOptions.parse(typed(command, GenerateOptions.OPTIONS));
    }

    private static OptionSpec flag(Option<?> option) {
        String help = option.help() + (option.fallback() == null ? "" : " Default: " + option.fallback() + ".");
        OptionSpec.Builder flag = OptionSpec.builder("--" + option.name())
                .type(String.class)
                .paramLabel(option.label())
                .description(help.replace("%", "%%"));
        if (option.label().contains("|")) {
            flag.completionCandidates(Stream.of(option.label().split("\\|", -1))
                    .filter(word -> word.equals(word.toLowerCase(Locale.ROOT)))
                    .toList());
        }
        return option.label().equals(Option.SWITCH)
                ? flag.arity("0..1").fallbackValue("true").build()
                : flag.build();
    }
}
