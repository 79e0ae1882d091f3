package org.rowhome.citygen.art.stamp;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.art.Tiles;
import org.rowhome.citygen.style.BuildingType;

class StampTest {
    @Test
    void aNameShrinksThenWrapsThenLosesWholeWords() {
        assertThat(SignText.fitting("Last Drop", 90, 12, false))
                .contains(new SignText(List.of("Last Drop"), 2, 2, false));
        assertThat(SignText.fitting("Last Drop", 40, 12, false))
                .contains(new SignText(List.of("Last Drop"), 1, 2, false));
        assertThat(SignText.fitting("Last Drop", 20, 12, false))
                .contains(new SignText(List.of("Last", "Drop"), 1, 1, false));
        assertThat(SignText.fitting("Bank of Philadelphia", 30, 5, false)
                        .orElseThrow()
                        .lines())
                .containsExactly("Bank");
        assertThat(SignText.fitting("Philadelphia", 20, 12, false)).isEmpty();
        assertThat(SignText.fitting("Кофейня", 200, 12, false)).isEmpty();
        assertThat(SignText.fitting(" ", 200, 12, false)).isEmpty();
    }

    @Test
    void aCutNameDoesNotEndOnAnArticle() {
        assertThat(SignText.fitting("The Philadelphian", 30, 5, false)).isEmpty();
    }

    @Property(tries = 200, seed = "1")
    void aSignNeverOutgrowsItsBoard(
            @ForAll @StringLength(max = 60) @Chars({'A', 'W', 'i', 'é', 'ß', '1', '&', ' ', '\t'}) String name,
            @ForAll @IntRange(min = 1, max = 160) int width,
            @ForAll @IntRange(min = 5, max = 14) int height) {
        SignText.fitting(name, width, height, true).map(SignText::draw).ifPresent(tile -> {
            assertThat(tile.width()).isBetween(1, width);
            assertThat(tile.height()).isBetween(1, height);
        });
    }

    @Property(tries = 200, seed = "1")
    void aWindowKeepsItsGlassAndItsPlaceAtEveryDensity(
            @ForAll BuildingType.Window kind,
            @ForAll BuildingType.Head head,
            @ForAll @IntRange(min = 7, max = 40) int width,
            @ForAll @IntRange(min = 12, max = 110) int height,
            @ForAll boolean shutters) {
        var window = new WindowStamp(kind, head, width, height, shutters, Dressing.BARE);
        int glass = Ink.CLEAR.with(Ink.Flag.WINDOW).bits();
        for (int level = 0; level <= 4; level++) {
            Tile tile = Tiles.of(window, level);
            assertThat(Arrays.stream(tile.texels()).anyMatch(texel -> (texel & glass) != 0))
                    .as("glass at level " + level)
                    .isTrue();
            assertThat(tile.width() << level).isLessThanOrEqualTo(window.widthTexels() + (1 << level));
        }
    }

    @Test
    void aDoorGivesWayToASimplerOneThatFits() {
        assertThat(DoorStamp.fitting(BuildingType.Entrance.PORTAL, 60, 80).kind())
                .isEqualTo(BuildingType.Entrance.PORTAL);
        assertThat(DoorStamp.fitting(BuildingType.Entrance.PORTAL, 30, 80).kind())
                .isEqualTo(BuildingType.Entrance.DOUBLE);
        assertThat(DoorStamp.fitting(BuildingType.Entrance.PEDIMENT, 30, 54).kind())
                .isEqualTo(BuildingType.Entrance.TRANSOM);
        assertThat(DoorStamp.fitting(BuildingType.Entrance.FANLIGHT, 30, 45)).isEqualTo(DoorStamp.PLAIN);
    }
}
