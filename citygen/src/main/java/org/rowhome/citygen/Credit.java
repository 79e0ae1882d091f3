package org.rowhome.citygen;

/** The notice that goes with everything made from the map. */
public final class Credit {
    public static final String OPENSTREETMAP = "Map data © OpenStreetMap contributors, ODbL 1.0";

    private Credit() {}
}
