package org.rowhome.ingest.tags;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.GeometryFactory;
import org.rowhome.ingest.feature.MapBuilding;
import org.rowhome.ingest.feature.Notices;
import org.rowhome.ingest.feature.OsmId;
import org.rowhome.ingest.osm.TagList;

class ValuesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        12 | 12
        12 m | 12
        12m | 12
        12,5 | 12.5
        ` 12  Metres ` | 12
        12\u00a0M | 12
        １２．５ｍ | 12.5
        40 ft | 12.192
        40' | 12.192
        25'8" | 7.8232
        25′ 8″ | 7.8232
        25’8’’ | 7.8232
        25 ft 8 in | 7.8232
        3;4 | 4
        3-4 | 4
        ~12 | 12
        350 cm | 3.5
        """)
    void lengthsAreReadAsTyped(String text, double metres) {
        assertThat(Lengths.metres(text)).isCloseTo(metres, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                ";",
                "tall",
                "-5",
                "1,200",
                "1.2.3",
                "1e3",
                "NaN",
                "Infinity",
                "0x10",
                "12f",
                "3 floors",
                "12;high"
            })
    void anythingElseIsNotGuessed(String text) {
        assertThat(Lengths.metres(text)).isNull();
    }

    @Property(tries = 300, seed = "7")
    void spellingDoesNotChangeALength(@ForAll @IntRange(max = 99_999) int centimetres, @ForAll long seed) {
        Random random = new Random(seed);
        String text = " ".repeat(random.nextInt(3))
                + centimetres / 100
                + (random.nextBoolean() ? "." : ",")
                + String.format(Locale.ROOT, "%02d", centimetres % 100)
                + " ".repeat(random.nextInt(3))
                + List.of("", "m", "M", "meters", "Metre").get(random.nextInt(5))
                + " ".repeat(random.nextInt(3));
        assertThat(Lengths.metres(text)).isCloseTo(centimetres / 100.0, within(1e-9));
    }

    @Property(tries = 200, seed = "7")
    void feetAndInchesAddUp(@ForAll @IntRange(max = 2000) int feet, @ForAll @IntRange(max = 11) int inches) {
        assertThat(Lengths.metres(feet + "'" + inches + "\"")).isCloseTo((12 * feet + inches) * 0.0254, within(1e-9));
    }

    @Property(tries = 2000, seed = "7")
    void noTextGivesAnAbsurdHeightOrGoesUnreported(
            @ForAll
                    @StringLength(min = 1, max = 9)
                    @Chars({'0', '1', '9', '.', ',', ';', '-', ' ', '\'', '"', 'm', 'k', 'f', 't', 'e', '#'})
                    String text) {
        Tags tags = new Tags(
                new OsmId(OsmId.Type.WAY, 1),
                TagList.of(List.of("building", "yes", "height", text, "colour", text)),
                new Notices());
        MapBuilding building = BuildingTags.read(tags, new GeometryFactory().createPolygon());
        if (building.massing().heightMetres() != null) {
            assertThat(building.massing().heightMetres()).isBetween(1.0, 850.0);
        } else if (!text.replace(';', ' ').isBlank()) {
            assertThat(tags.notices().byReason())
                    .containsEntry("value replaced by an estimate: height", List.of("way/1"));
        }
    }

    @Property(tries = 200, seed = "7")
    void everyHexColourIsRead(@ForAll @IntRange(max = 0xFFFFFF) int rgb) {
        assertThat(Colours.rgb(Tags.keyword(String.format(" #%06X", rgb)))).isEqualTo(rgb);
        assertThat(Colours.rgb(String.format("%06x", rgb))).isEqualTo(rgb);
    }

    @ParameterizedTest
    @CsvSource({
        "Red, 0xff0000",
        "light grey, 0xd3d3d3",
        "dark_green, 0x006400",
        "'#fA0', 0xffaa00",
        "white;red, 0xffffff",
        "yellowgreen, 0x9acd32",
        "brick, 0x9c4a36",
        "bad,",
        "'#12345',"
    })
    void coloursHaveNames(String text, Integer rgb) {
        assertThat(Colours.rgb(Tags.keyword(text))).isEqualTo(rgb);
    }
}
