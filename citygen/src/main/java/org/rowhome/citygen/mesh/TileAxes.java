package org.rowhome.citygen.mesh;

/** How a tile lies in a face's plane: U is level, and V goes up a wall or slope, or north on the ground. */
final class TileAxes {
    private static final double LEVEL = 1e-4;

    private final double texel;
    private Face.Kind kind = Face.Kind.PATTERN;
    private int periodU;
    private int periodV;
    /** U at the plan's origin, and likewise V. */
    private double u0;

    private double v0;
    private double uPerX;
    private double uPerZ;
    private double vPerX;
    private double vPerH;
    private double vPerZ;

    /** One serves all the faces of a mesh in turn, since there are millions. */
    TileAxes(int level) {
        texel = 1.0 / (1 << level);
    }

    void repeat(Face.Kind nextKind, int nextPeriodU, int nextPeriodV) {
        kind = nextKind;
        periodU = nextPeriodU;
        periodV = nextPeriodV;
    }

    void layOn(double[] corners, double normalX, double normalH, double normalZ) {
        boolean stamp = kind == Face.Kind.STAMP;
        boolean flat = Math.abs(normalX) + Math.abs(normalZ) < LEVEL;
        double alongX = stamp ? corners[3] - corners[0] : flat ? 1 : normalZ;
        double alongZ = stamp ? corners[5] - corners[2] : flat ? 0 : -normalX;
        double squared = alongX * alongX + alongZ * alongZ;
        double scale = squared == 1 ? texel : texel / Math.sqrt(squared);
        uPerX = alongX * scale;
        uPerZ = alongZ * scale;
        // Up a slope a stamp's V measures length. A pattern's is distance plus height, which is whole pixels from the
        // diagonal views, so that its courses are even.
        boolean sloping = !stamp && !flat && normalH > LEVEL;
        double perDistance = sloping ? 1 : normalH;
        vPerX = uPerZ * perDistance;
        vPerH = flat ? 0 : sloping || normalH == 0 ? texel : texel * Math.sqrt(1 - normalH * normalH);
        vPerZ = -uPerX * perDistance;
        u0 = stamp ? -(uPerX * corners[0] + uPerZ * corners[2]) : 0;
        v0 = stamp ? -(vPerX * corners[0] + vPerH * corners[1] + vPerZ * corners[2]) : 0;
    }

    Face.Mapping mappingAt(double x, double h, double z) {
        return new Face.Mapping(
                kind,
                (float) (u0 + uPerX * x + uPerZ * z),
                (float) (v0 + vPerX * x + vPerH * h + vPerZ * z),
                (float) uPerX,
                (float) uPerZ,
                (float) vPerX,
                (float) vPerH,
                (float) vPerZ,
                periodU,
                periodV);
    }
}
