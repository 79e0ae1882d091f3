package org.rowhome.citygen.art.prop;

import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;

/** A patch of one ink: a surface that glows or has no outline, or, as a sprite, a mark of an exact size. */
public record Swatch(int width, int height, Ink ink) implements Drawing {
    /** For what is so thin that an outline would leave nothing else. */
    public static final Swatch UNLINED = new Swatch(1, 1, Ink.BASE.with(Ink.Flag.UNLINED));

    public static final Swatch GLOWING =
            new Swatch(1, 1, Ink.BASE.with(Ink.Flag.UNLINED).with(Ink.Flag.GLOWS));

    @Override
    public Tile draw() {
        return new Tile(width, height).fill(ink);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Swatch that
                && width == that.width
                && height == that.height
                && ink.bits() == that.ink.bits();
    }

    @Override
    public int hashCode() {
        return (ink.bits() * 31 + width) * 31 + height;
    }
}
