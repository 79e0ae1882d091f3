package org.rowhome.citygen.mesh;

/**
 * How a tile lies in a face's plane: U is level, and V goes up a wall or slope, or north on the ground.
 *
 * @param u0 U at the plan's origin, and likewise {@code v0}
 */
record TileAxes(
        Face.Kind kind, double u0, double v0, double uPerX, double uPerZ, double vPerX, double vPerH, double vPerZ) {
    private static final double LEVEL = 1e-4;

    static TileAxes of(Face.Kind kind, double[] corners, double[] normal, int level) {
        boolean stamp = kind == Face.Kind.STAMP;
        boolean flat = Math.abs(normal[0]) + Math.abs(normal[2]) < LEVEL;
        double alongX = stamp ? corners[3] - corners[0] : flat ? 1 : normal[2];
        double alongZ = stamp ? corners[5] - corners[2] : flat ? 0 : -normal[0];
        double texel = 1.0 / (1 << level);
        double scale = texel / Math.sqrt(alongX * alongX + alongZ * alongZ);
        double uPerX = alongX * scale;
        double uPerZ = alongZ * scale;
        // Up a slope a stamp's V measures length. A pattern's is distance plus height, which is whole pixels from the
        // diagonal views, so that its courses are even.
        boolean sloping = !stamp && !flat && normal[1] > LEVEL;
        double perDistance = sloping ? 1 : normal[1];
        double vPerX = uPerZ * perDistance;
        double vPerH = flat ? 0 : sloping ? texel : texel * Math.sqrt(1 - normal[1] * normal[1]);
        double vPerZ = -uPerX * perDistance;
        double u0 = stamp ? -(uPerX * corners[0] + uPerZ * corners[2]) : 0;
        double v0 = stamp ? -(vPerX * corners[0] + vPerH * corners[1] + vPerZ * corners[2]) : 0;
        return new TileAxes(kind, u0, v0, uPerX, uPerZ, vPerX, vPerH, vPerZ);
    }

    Face.Mapping mappingAt(double[] corner, int periodU, int periodV) {
        double u = u0 + uPerX * corner[0] + uPerZ * corner[2];
        double v = v0 + vPerX * corner[0] + vPerH * corner[1] + vPerZ * corner[2];
        return new Face.Mapping(
                kind,
                (float) u,
                (float) v,
                (float) uPerX,
                (float) uPerZ,
                (float) vPerX,
                (float) vPerH,
                (float) vPerZ,
                periodU,
                periodV);
    }
}
