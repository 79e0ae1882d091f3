package org.rowhome.citygen.plan;

/** What one edge of a footprint faces. A front or a side faces a street, and a party wall touches a neighbour. */
public enum Wall {
    FRONT,
    SIDE,
    BACK,
    PARTY;

    public boolean facesStreet() {
        return this == FRONT || this == SIDE;
    }
}
