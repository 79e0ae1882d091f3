package org.rowhome.ingest.feature;

/** What a shop sells. */
public enum ShopKind {
    GROCERY,
    CAFE,
    RESTAURANT,
    BAR,
    BOUTIQUE,
    THRIFT,
    BARBER,
    SALON,
    GENERAL
}
