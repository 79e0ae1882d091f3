package org.rowhome.ingest.osm;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.codehaus.stax2.XMLInputFactory2;
import org.jspecify.annotations.Nullable;
import org.rowhome.ingest.feature.OsmId;

/** Reads OSM XML as the API, Overpass, JOSM and osmium write it. DTDs and entities are never resolved. */
final class XmlReader {
    private static final int MAX_DEPTH = 32;

    /** Editors number new elements from -1 in every file, so each file gets a range of its own. */
    private static final long NEW_IDS_PER_FILE = 1L << 40;

    private final XMLStreamReader xml;
    private final Sink sink;
    private final long newIdOffset;
    private final List<String> tags = new ArrayList<>();
    private final List<Relation.Member> members = new ArrayList<>();
    private final LongArrayList nodes = new LongArrayList();
    private final LongArrayList positions = new LongArrayList();
    private boolean damaged;
    private @Nullable OsmId previous;
    private String previousVersion = "";

    private XmlReader(XMLStreamReader xml, Sink sink, int fileNumber) {
        this.xml = xml;
        this.sink = sink;
        newIdOffset = fileNumber * NEW_IDS_PER_FILE;
    }

    static void read(InputStream in, Sink sink, int fileNumber) throws IOException {
        XMLInputFactory factory = new InputFactoryImpl();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory2.P_LAZY_PARSING, false);
        try {
            new XmlReader(factory.createXMLStreamReader(in), sink, fileNumber).readDocument();
        } catch (XMLStreamException e) {
            if (e.getCause() instanceof IOException cause) {
                throw cause;
            }
            throw new IOException(
                    "the XML is truncated or malformed"
                            + (e.getLocation() == null
                                    ? ""
                                    : " at line " + e.getLocation().getLineNumber()) + ": "
                            + String.valueOf(e.getMessage())
                                    .lines()
                                    .findFirst()
                                    .orElse("")
                                    .strip(),
                    e);
        }
    }

    private void readDocument() throws XMLStreamException, IOException {
        if (!nextChild()) {
            throw new EOFException();
        }
        if (xml.getLocalName().equals("osmChange")) {
            throw new IOException(Refusals.CHANGE_FILE);
        } else if (!xml.getLocalName().equals("osm")) {
            throw new IOException("it is not OpenStreetMap data (its root element is <" + xml.getLocalName() + ">)");
        } else if (!attribute("version").isEmpty() && !attribute("version").equals("0.6")) {
            throw new IOException("it is OSM XML version " + attribute("version")
                    + ", and only 0.6 is read; download the area again");
        }
        while (nextChild()) {
            switch (xml.getLocalName()) {
                case "node" -> readElement(OsmId.Type.NODE);
                case "way" -> readElement(OsmId.Type.WAY);
                case "relation" -> readElement(OsmId.Type.RELATION);
                case "remark" -> Refusals.checkRemark(xml.getElementText());
                case "error" ->
                    throw new IOException(
                            "the server broke off with an error (" + xml.getElementText() + "); download it again");
                case "action" -> throw new IOException(Refusals.CHANGE_FILE);
                default -> {
                    readBounds();
                    skip();
                }
            }
        }
        // A second document after the first would otherwise be lost without a word.
        while (xml.hasNext()) {
            xml.next();
        }
    }

    private void readBounds() {
        if (xml.getLocalName().equals("bounds")) {
            sink.bounds(Positions.box(
                    degrees(attribute("minlon")),
                    degrees(attribute("minlat")),
                    degrees(attribute("maxlon")),
                    degrees(attribute("maxlat"))));
        } else if (xml.getLocalName().equals("bound")) {
            String[] sides = attribute("box").split(",", -1);
            if (sides.length == 4) {
                sink.bounds(Positions.box(degrees(sides[1]), degrees(sides[0]), degrees(sides[3]), degrees(sides[2])));
            }
        }
    }

    private void readElement(OsmId.Type type) throws XMLStreamException, IOException {
        damaged = false;
        OsmId id = new OsmId(type, id("id"));
        String version = attribute("version");
        if (!damaged
                && id.equals(previous)
                && !version.isEmpty()
                && !previousVersion.isEmpty()
                && !version.equals(previousVersion)) {
            throw new IOException(Refusals.HISTORY_FILE);
        }
        previous = id;
        previousVersion = version;
        boolean deleted =
                attribute("action").equals("delete") || attribute("visible").equals("false");
        long position = position();
        readChildren();
        if (deleted) {
            return;
        }
        if (damaged) {
            sink.unreadable(id);
        } else if (type == OsmId.Type.NODE) {
            sink.node(id.number(), position, TagList.of(tags));
        } else if (type == OsmId.Type.WAY) {
            sink.way(way(id.number(), TagList.of(tags)));
        } else {
            sink.relation(new Relation(id.number(), List.copyOf(members), TagList.of(tags)));
        }
    }

    private void readChildren() throws XMLStreamException {
        tags.clear();
        members.clear();
        nodes.clear();
        positions.clear();
        while (nextChild()) {
            String name = xml.getLocalName();
            if (name.equals("member") && attribute("type").equals("way")) {
                readMember();
                continue;
            }
            if (name.equals("tag")) {
                tags.add(attribute("k").intern());
                tags.add(attribute("v"));
            } else if (name.equals("nd")) {
                long position = position();
                positions.add(position);
                nodes.add(position == Positions.MISSING ? id("ref") : 0);
            }
            skip();
        }
    }

    private void readMember() throws XMLStreamException {
        long way = id("ref");
        boolean inner = attribute("role").equals("inner");
        LongArrayList geometry = new LongArrayList();
        while (nextChild()) {
            geometry.add(position());
            skip();
        }
        members.add(new Relation.Member(
                way, inner, geometry.isEmpty() ? null : new Way(way, geometry, true, TagList.NONE)));
    }

    private Way way(long id, TagList wayTags) {
        boolean located = false;
        for (int i = 0; i < positions.size(); i++) {
            located |= positions.getLong(i) != Positions.MISSING;
        }
        return new Way(id, new LongArrayList(located ? positions : nodes), located, wayTags);
    }

    /** Moves to the current element's next child; false once it has ended. */
    private boolean nextChild() throws XMLStreamException {
        while (xml.hasNext()) {
            int event = xml.next();
            if (event == XMLStreamConstants.START_ELEMENT || event == XMLStreamConstants.END_ELEMENT) {
                return event == XMLStreamConstants.START_ELEMENT;
            }
        }
        return false;
    }

    private void skip() throws XMLStreamException {
        for (int depth = 1; depth > 0; depth += nextChild() ? 1 : -1) {
            if (depth > MAX_DEPTH) {
                throw new XMLStreamException("elements are nested more than " + MAX_DEPTH + " deep");
            }
        }
    }

    private long id(String name) {
        try {
            long id = Long.parseLong(attribute(name).strip());
            return id < 0 ? id - newIdOffset : id;
        } catch (NumberFormatException e) {
            damaged = true;
            return 0;
        }
    }

    private long position() {
        return Positions.of(degrees(attribute("lat")), degrees(attribute("lon")));
    }

    private static double degrees(String text) {
        try {
            // Tools in some languages write a decimal comma, which cannot mean anything else here.
            return text.isEmpty() ? Double.NaN : Double.parseDouble(text.replace(',', '.'));
        } catch (NumberFormatException e) {
            return Double.NaN;
        }
    }

    private String attribute(String name) {
        return Objects.requireNonNullElse(xml.getAttributeValue(null, name), "");
    }
}
