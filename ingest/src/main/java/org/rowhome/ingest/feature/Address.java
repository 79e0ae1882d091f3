package org.rowhome.ingest.feature;

/** A house number and its street. */
public record Address(String number, String street) {}
