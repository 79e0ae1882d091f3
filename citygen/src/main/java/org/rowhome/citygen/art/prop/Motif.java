package org.rowhome.citygen.art.prop;

import java.util.List;
import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.style.Ramp;

/**
 * Small hand-drawn pictures. {@code #}, {@code +} and {@code -} are the base, lighter and darker; {@code o} and
 * {@code O} the trim, and {@code x} and {@code X} the paint, darker and lighter.
 */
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
            .......---.........#........
            ........#..........#........
            .........###########........
            ........##........#.#.......
            ...----#..#......#..#----...
            ..-...#-..#.....#..-.#...-..
            .-....#.-..#...#..-..#....-.
            -....#...-.#..#..-....#....-
            -....O#######O...-....O....-
            -........-..o....-.........-
            -........-.ooo...-.........-
            .-......-.........-.......-.
            ..-....-...........-.....-..
            ...----.............-----...
            """),
    FLOWERS("""
            ...X....O...
            .O.x+.X.#+X.
            .#+#X##x+#x.
            X#-#x#-O#-#O
            x-#O#-##-#-.
            .-.-#-.-#-..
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
        List<String> lines = rows.lines().toList();
        Tile tile = new Tile(lines.get(0).length(), lines.size());
        for (int y = 0; y < tile.height(); y++) {
            String line = lines.get(tile.height() - 1 - y);
            for (int x = 0; x < line.length(); x++) {
                if (line.charAt(x) != '.') {
                    tile.dot(x, y, ink(line.charAt(x)).with(Ink.Flag.UNLINED));
                }
            }
        }
        return tile;
    }

    private Ink ink(char mark) {
        return switch (mark) {
            case '+' -> Ink.BASE.tone(1);
            case '-' -> this == BICYCLE ? Ink.of(Ramp.IRON).tone(-2) : Ink.BASE.tone(-1);
            case 'o' -> Ink.TRIM.tone(-2);
            case 'O' -> Ink.TRIM.tone(1);
            case 'x' -> Ink.PAINT.tone(-1);
            case 'X' -> Ink.PAINT.tone(1);
            default -> Ink.BASE;
        };
    }
}
