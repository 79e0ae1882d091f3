package org.rowhome.citygen.model.figure;

import java.util.List;
import org.rowhome.citygen.art.prop.Sketch;
import org.rowhome.citygen.mesh.Figure;
import org.rowhome.citygen.mesh.MeshBuilder;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.model.prop.Sculpt;
import org.rowhome.citygen.style.Ramp;

/**
 * A creature too small to model, drawn in profile with its feet on the origin.
 *
 * @param coat picks among its kind's colours
 * @param left whether it faces left on the canvas
 */
public record Critter(Kind kind, int coat, Act act, boolean left) implements Figure {
    /** What it is doing. A kind that has no drawing for leaping keeps its busy one. */
    public enum Act {
        STILL,
        BUSY,
        LEAPING
    }

    /** Its colours, and its drawings in the order of {@link Act}, side by side. */
    public enum Kind {
        PIGEON(List.of(Ramp.SLATE, Ramp.SLATE, Ramp.GRANITE, Ramp.WHITE), """
                ......... ......... .O.......
                .....--.. ......... .+O..--..
                .....-ky. k........ ..++.-ky.
                ..#++xx.. .k#++#... ..#++xx..
                k#+O+##.. ..-+O+xx. kk#####..
                .kk---... ...---.-- ..---....
                ...y.y... ...y.y.ky .........
                """),
        SQUIRREL(List.of(Ramp.EARTH, Ramp.BRICK), """
                .++....... .++....... ..........
                +##+..-... +##+...... .++.......
                +#-..#k#.. +#-....-.. +##+....-.
                .#-.###... .#-.###k#. .-#-####k#
                .#-##O-... .#-####-.. ...-##O-..
                ..--#-.... ..--#-.-.. ..--....-.
                """),
        CAT(List.of(Ramp.IRON, Ramp.YELLOW, Ramp.WHITE, Ramp.WOOD), """
                ....-...- ....-...-
                ....#+++# ....#+++#
                ....#k#k# ....#-#-#
                ....-#O#- -...-#O#-
                ....##O#. #...##O#.
                ...+##O#. #..+##O#.
                -.+#-###. -.+#-###.
                #.#-##-#. .##-##-#.
                .#--#O-O. ..--#O-O.
                """),
        DUCK(List.of(Ramp.WOOD, Ramp.WHITE), """
                ......xx... ...........
                ......xkyy. ...........
                -.....O.... ....-......
                -#+++##.... ...-#+.....
                .-##-##.... ...##++....
                O.-----.O.. .O.-###.O..
                .OO...OO... ..OO..OO...
                """);

        @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
        private final List<Ramp> coats;

        private final String drawings;

        Kind(List<Ramp> coats, String drawings) {
            this.coats = coats;
            this.drawings = drawings;
        }
    }

    public Critter {
        coat = Math.floorMod(coat, kind.coats.size());
    }

    @Override
    public void build(MeshBuilder mesh) {
        List<String> rows = kind.drawings
                .lines()
                .map(line -> line.split(" ", -1))
                .map(frames -> frames[Math.min(act.ordinal(), frames.length - 1)])
                .toList();
        Skin skin = Skin.of(kind.coats.get(coat))
                .with(new Sketch(String.join("\n", rows), left))
                .slot(1, Ramp.WHITE.ordinal())
                .slot(2, Ramp.TEAL.ordinal());
        if (mesh.level() == 0) {
            Sculpt.at(mesh, 0, 0, 0, 0).sprite(skin, 0, rows.size() / 2.0 + 1, 0);
        }
    }
}
