package org.rowhome.ingest.osm;

/** A node with its packed position. */
public record Node(long id, long position, TagList tags) {}
