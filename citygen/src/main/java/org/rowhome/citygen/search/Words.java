package org.rowhome.citygen.search;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A name as the words that matter: without case, accents or punctuation, and with abbreviations spelt out. */
public record Words(List<String> all) {
    private static final Pattern IGNORED = Pattern.compile("[\\p{InCombiningDiacriticalMarks}'’]");
    private static final Pattern WORD = Pattern.compile("[a-z0-9\\p{L}\\p{M}\\p{N}]+");
    private static final Set<String> FILLERS = Set.of("the", "and");
    private static final List<String> ORDINALS = List.of(
            "first",
            "second",
            "third",
            "fourth",
            "fifth",
            "sixth",
            "seventh",
            "eighth",
            "ninth",
            "tenth",
            "eleventh",
            "twelfth",
            "thirteenth");
    private static final List<String> ORDINAL_ENDINGS = List.of("st", "nd", "rd", "th");

    public static Words of(String text) {
        String plain = IGNORED.matcher(Normalizer.normalize(text, Normalizer.Form.NFKD))
                .replaceAll("")
                .toLowerCase(Locale.ROOT)
                .replace("ß", "ss");
        List<String> words = new ArrayList<>();
        for (Matcher word = WORD.matcher(plain); word.find(); ) {
            if (!FILLERS.contains(word.group())) {
                words.add(canonical(word.group()));
            }
        }
        return new Words(words);
    }

    private static String canonical(String word) {
        if (word.length() > 2
                && Character.isDigit(word.charAt(word.length() - 3))
                && ORDINAL_ENDINGS.contains(word.substring(word.length() - 2))) {
            return word.substring(0, word.length() - 2);
        }
        return switch (word) {
            // "St" is either, so the two are not told apart.
            case "st", "saint" -> "street";
            case "ave", "av" -> "avenue";
            case "blvd" -> "boulevard";
            case "rd" -> "road";
            case "ln" -> "lane";
            case "pl" -> "place";
            case "sq" -> "square";
            case "dr" -> "drive";
            case "ct" -> "court";
            case "pkwy" -> "parkway";
            case "n" -> "north";
            case "s" -> "south";
            case "e" -> "east";
            case "w" -> "west";
            default ->
                ORDINALS.contains(word)
                        ? String.valueOf(ORDINALS.indexOf(word) + 1)
                        : word.endsWith("str") ? word + "asse" : word;
        };
    }

    /** Whether every word that was asked for is here. */
    boolean cover(Words asked) {
        return !asked.all.isEmpty() && all.containsAll(asked.all);
    }
}
