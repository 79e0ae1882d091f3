package org.rowhome.viewer.hud;

import java.util.List;
import org.rowhome.citygen.art.font.PixelFont;
import org.rowhome.sim.play.Player;

/** Health as a row of hearts, each of which is worth two points. */
final class Hearts {
    private static final List<String> HEART = List.of(".##.##.", "#+#####", "#######", ".#####.", "..###..", "...#...");
    private static final int STEP = 9;
    private static final int FULL = 0xFFE8504F;
    private static final int SHINE = 0xFFFFC9B8;
    private static final int EMPTY = 0xFF55536E;

    private Hearts() {}

    static Card of(int health) {
        int count = Player.FULL_HEALTH / 2;
        Card card = Card.blank(count * STEP + 6, PixelFont.HEIGHT + 6);
        for (int heart = 0; heart < count; heart++) {
            for (int y = 0; y < HEART.size(); y++) {
                for (int x = 0; x < HEART.get(y).length(); x++) {
                    char mark = HEART.get(y).charAt(x);
                    boolean full = 2 * heart + (x > 3 ? 1 : 0) < health;
                    if (mark != '.') {
                        card.argb()[(y + 3) * card.width() + 4 + heart * STEP + x] =
                                !full ? EMPTY : mark == '+' ? SHINE : FULL;
                    }
                }
            }
        }
        return card;
    }
}
