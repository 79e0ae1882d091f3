package org.rowhome.viewer.hud;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.Credit;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.room.Interior;
import org.rowhome.renderer.present.Panel;
import org.rowhome.renderer.shot.Shot;
import org.rowhome.sim.play.Game;
import org.rowhome.sim.walk.Footing;

/** Lays out the words round the edge of the window. */
public final class Hud {

    private static final Card CROSS = Card.tight("+");
    private static final int CANVAS_HEIGHT = 360;
    /** Room for the guide and the credit, side by side. */
    private static final int NARROWEST_PX = 400;

    private static final int RENAME_TEXELS = 12;

    private final LoadingCache<List<String>, Card> cards =
            Caffeine.newBuilder().maximumSize(32).executor(Runnable::run).build(Card::of);
    private final Map<Integer, Card> hearts = new HashMap<>();
    private @Nullable Footing named;
    private final @Nullable Interior home;
    private String name = "";

    public Hud(@Nullable Interior home) {
        this.home = home;
    }

    /** {@code guided} lists every key, and otherwise only the one that does so. */
    public List<Panel> overWalk(Game game, Shot.Size window, Hints hints, boolean guided) {
        Footing at = game.player().footing();
        if (named == null
                || at.distance(named.spot()) > RENAME_TEXELS
                || !Objects.equals(at.indoors(), named.indoors())
                || at.storey() != named.storey()) {
            named = at;
            name = Whereabouts.of(game.city(), at, home);
        }
        List<Panel> panels = new ArrayList<>();
        add(panels, window, List.of(name), 0, 0);
        panels.add(hearts.computeIfAbsent(game.player().health(), Hearts::of).placed(window, scale(window), 1, 0));

        add(
                panels,
                window,
                List.of(
                        game.news().isEmpty()
                                ? game.offer()
                                        .map(offer -> "Y\t" + offer.words())
                                        .orElse("")
                                : game.news()),
                0.5,
                0.85);
        add(panels, window, guided ? hints.all() : hints.brief(), 0, 1);
        add(panels, window, List.of(Credit.OPENSTREETMAP), 1, 1);
        return panels;
    }

    public List<Panel> overMap(City city, TravelMap map, Shot.Size window, Hints hints, Spot pointedAt) {
        List<Panel> panels = new ArrayList<>(List.of(map.panel(window)));
        add(panels, window, List.of(Whereabouts.street(city, pointedAt)), 0, 0);
        add(panels, window, hints.onMap(), 0, 1);
        add(panels, window, List.of("Orange: shops", "Blue: subway"), 1, 0);
        if (map.hasMoved()) {
            panels.add(CROSS.placed(window, scale(window), 0.5, 0.5));
        }
        add(panels, window, List.of(Credit.OPENSTREETMAP), 1, 1);
        return panels;
    }

    private void add(List<Panel> panels, Shot.Size window, List<String> lines, double across, double down) {
        if (!lines.getFirst().isEmpty()) {
            panels.add(cards.get(lines).placed(window, scale(window), across, down));
        }
    }

    static int scale(Shot.Size window) {
        return Math.max(
                1, Math.min(Math.round(window.height() / (float) CANVAS_HEIGHT), window.width() / NARROWEST_PX));
    }
}
