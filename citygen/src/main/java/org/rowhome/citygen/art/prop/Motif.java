package org.rowhome.citygen.art.prop;

import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Tile;

/** Small pictures on props, as {@link Sketch} reads them. */
public enum Motif implements Drawing {
    STOP("""
            ...OOOOOOO...
            ..O#######O..
            .O#########O.
            O###########O
            O###########O
            O#OO#O#OO#OOO
            O#O##O#OO#OOO
            O#OO#O#OO#O#O
            O###########O
            O###########O
            .O#########O.
            ..O#######O..
            ...OOOOOOO...
            """),
    NO_PARKING("""
            OOOOOO
            O###OO
            O#O#OO
            O###OO
            O#OOOO
            OOOOOO
            OooooO
            OOOOOO
            OoooOO
            OOOOOO
            """),
    BICYCLE("""
            ..................OOOO......
            .......kkk.........#........
            ........#..........#........
            .........###########........
            ........##........#.#.......
            ...kkkk#..#......#..#kkkk...
            ..k...#k..#.....#..k.#...k..
            .k....#.k..#...#..k..#....k.
            k....#...k.#..#..k....#....k
            k....O#######O...k....O....k
            k........k..o....k.........k
            k........k.ooo...k.........k
            .k......k.........k.......k.
            ..k....k...........k.....k..
            ...kkkk.............kkkkk...
            """),
    FLOWERS("""
            ...XX...XO..
            XO.Xx+XX#xX.
            xX+##+Xx#+##
            .#XX#-##XO-X
            .-Xx#XO-xX-x
            ..-#-x#-#-..
            """),
    POSTER("""
            OOOOOOOOOOOO
            O##########O
            O#OOO#OOOO#O
            O##########O
            O#OOOOO####O
            O##########O
            O####XX####O
            O###XXXX###O
            O##XXXXXX##O
            O##XXXXXX##O
            O###xXXx###O
            O+###xx###+O
            O++######++O
            O-++####++-O
            O--++##++--O
            O---++++---O
            O----------O
            O-OO-OOO-O-O
            O----------O
            OOOOOOOOOOOO
            """),
    BANNER("""
            ########
            XXXXXXXX
            ########
            ###OO###
            ##OOOO##
            ##OOOO##
            #OOOOOO#
            ###OO###
            ########
            #OO#OOO#
            ########
            #OOOO#O#
            ########
            XXXXXXXX
            ########
            ###..###
            ##....##
            """),
    JET("""
            .......O.......
            ....O.OOO.O....
            ..O..OO+OO..O..
            .O..O.+O+.O..O.
            ...+...O...+...
            O..+...O...+..O
            +......+......+
            ..+....O....+..
            +......+......+
            ..+....+....+..
            """);

    private final String rows;

    Motif(String rows) {
        this.rows = rows;
    }

    @Override
    public Tile draw() {
        return new Sketch(rows, false).draw();
    }
}
