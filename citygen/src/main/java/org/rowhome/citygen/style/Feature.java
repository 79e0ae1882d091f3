package org.rowhome.citygen.style;

/** Something that a building of some type may have. {@code docs/building-types.md} describes each. */
public enum Feature {
    SHUTTERS(false),
    WINDOW_BOXES(false),
    AIR_CONDITIONERS(false),
    AWNINGS(false),
    RAILINGS(false),
    CELLAR_DOOR(false),
    FLAG(false),
    IVY(false),
    MURAL(false),
    FIRE_ESCAPE(false),
    REPAINTED(false),
    CORNER_STORE(false),
    ROOF_DECK(false),
    SOLAR_PANELS(false),
    WATER_TANK(false),
    PLANT_ROOM(false),
    PORTICO(false),
    MARQUEE(false),
    WORN(false),
    DIAGONAL_DOOR(false),
    OWN_COLOUR(false),
    GHOST_SIGN(false),
    REAR_BALCONY(false),
    DOWNPIPES(false),
    PARKING_SIGN(false),
    HOSPITAL_SIGN(false),
    REAR_BAY(true),
    STEEPLE(false),
    SHOPS(true),
    PORCH(true),
    BAY_WINDOW(true),
    BALCONIES(true),
    DORMERS(true),
    CHIMNEYS(true),
    REAR_WING(true),
    OVERHANG(true),
    PLINTH(true),
    STONE_BASE(true),
    STRING_COURSES(true),
    PIERS(true),
    QUOINS(true),
    PAINTED_CORNICE(true),
    STUCCO_BACK(true),
    BRICK_BACK(true),
    ALL_ROUND(true);

    private final boolean perRun;

    Feature(boolean perRun) {
        this.perRun = perRun;
    }

    /** Whether the builder decided it for a whole run, and not each owner for one house. */
    boolean perRun() {
        return perRun;
    }
}
