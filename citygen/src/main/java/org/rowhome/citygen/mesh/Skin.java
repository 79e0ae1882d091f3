package org.rowhome.citygen.mesh;

import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.pattern.Plain;
import org.rowhome.citygen.style.Ramp;

/**
 * What a face looks like.
 *
 * @param paint the ramp for each of the drawing's four slots, a byte each
 * @param tone steps added to every texel
 * @param layer of faces in one plane, the highest shows; up to 15. Only layer 0 casts a shadow
 */
public record Skin(Drawing drawing, int paint, int tone, int layer) {
    public static Skin of(int ramp) {
        return new Skin(Plain.PLAIN, ramp * 0x01010101, 0, 0);
    }

    public static Skin of(Ramp ramp) {
        return of(ramp.ordinal());
    }

    public Skin with(Drawing other) {
        return new Skin(other, paint, tone, layer);
    }

    public Skin slot(int slot, int ramp) {
        return new Skin(drawing, (paint & ~(0xFF << (slot * 8))) | (ramp << (slot * 8)), tone, layer);
    }

    public Skin toned(int steps) {
        return new Skin(drawing, paint, tone + steps, layer);
    }

    public Skin onLayer(int other) {
        return new Skin(drawing, paint, tone, other);
    }
}
