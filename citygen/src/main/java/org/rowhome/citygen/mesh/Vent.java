package org.rowhome.citygen.mesh;

/** Where something rises from a mesh, in the plan's units. */
public record Vent(Kind kind, double x, double heightPx, double z) {
    /** What rises. */
    public enum Kind {
        STEAM,
        /** Only in the cold seasons. */
        SMOKE,
        FIRE
    }

    public Vent moved(double byX, double byHeightPx, double byZ) {
        return new Vent(kind, x + byX, heightPx + byHeightPx, z + byZ);
    }
}
