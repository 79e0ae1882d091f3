package org.rowhome.citygen.planning.prop;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.art.font.PixelFont;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Prop;
import org.rowhome.citygen.style.PropStyle;
import org.rowhome.citygen.style.TreeSpecies;

/** Gives a prop its id, size and species, all of which follow from its kind and place. */
record PropMaker(PropStyle style, long seed, Map<String, String> signTexts) {
    PropMaker(PropStyle style, long seed) {
        this(style, seed, new ConcurrentHashMap<>());
    }

    Dice dice(Spot at) {
        return Dice.of(seed, at.x()).on(at.z());
    }

    Prop make(Prop.Kind kind, Spot at, int facingDegrees, @Nullable String label) {
        int heightPx = kind == Prop.Kind.SHRUB ? dice(at).between(12, 22) : kind.usualHeightPx();
        return new Prop(Prop.idOf(kind, at), kind, at, heightPx, Math.floorMod(facingDegrees, 360), label, false);
    }

    /** {@code size} is against the species' usual height. */
    Prop tree(Spot at, boolean onStreet, double size) {
        return tree(at, style.pickTree(dice(at).on("species"), onStreet), size);
    }

    Prop tree(Spot at, String species, double size) {
        int heightPx = Grid.heightPx(style.tree(species).heightMetres()
                * size
                * (0.8 + 0.35 * dice(at).on("age").unit()));
        return new Prop(Prop.idOf(Prop.Kind.TREE, at), Prop.Kind.TREE, at, heightPx, 0, species, false);
    }

    Prop conifer(Spot at) {
        return style.trees().entrySet().stream()
                .filter(species -> species.getValue().crown() == TreeSpecies.Crown.TIERED)
                .findFirst()
                .map(species -> tree(at, species.getKey(), 1))
                .orElseGet(() -> tree(at, false, 1));
    }

    /** A name as a sign has room for it; null if the font cannot draw it. */
    @Nullable
    String signText(@Nullable String name) {
        return name == null ? null : signTexts.computeIfAbsent(name, this::shortened);
    }

    private @Nullable String shortened(String name) {
        if (!PixelFont.canDraw(name)) {
            return null;
        }
        StringBuilder text = new StringBuilder(style.abbreviated(name));
        text.setLength(Math.min(text.length(), Prop.WIDEST_LABEL_PX / 2));
        while (PixelFont.width(text.toString()) > Prop.WIDEST_LABEL_PX) {
            int space = text.lastIndexOf(" ");
            text.setLength(space > text.length() / 2 ? space : text.length() - 1);
        }
        return text.toString();
    }

    static int degrees(double x, double z) {
        return (int) Math.round(Math.toDegrees(StrictMath.atan2(z, x)));
    }
}
