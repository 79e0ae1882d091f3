package org.rowhome.ingest.osm;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.rowhome.ingest.projection.GeoBox;

/** Reads OSM XML. DTDs and entities are never resolved. */
final class XmlReader {
    private final XMLStreamReader xml;
    private final OsmData into;
    private Map<String, String> tags = new HashMap<>();
    private LongArrayList references = new LongArrayList();

    private XmlReader(XMLStreamReader xml, OsmData into) {
        this.xml = xml;
        this.into = into;
    }

    static void read(InputStream in, OsmData into) throws IOException {
        XMLInputFactory factory = new InputFactoryImpl();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        try {
            new XmlReader(factory.createXMLStreamReader(in), into).readDocument();
        } catch (XMLStreamException | NumberFormatException e) {
            throw new IOException(
                    "the XML is truncated or malformed: "
                            + String.valueOf(e.getMessage()).replace('\n', ' '),
                    e);
        }
    }

    private void readDocument() throws XMLStreamException, IOException {
        while (!xml.isStartElement()) {
            xml.next();
        }
        if (!xml.getLocalName().equals("osm")) {
            throw new IOException("it is not OpenStreetMap data (its root element is <" + xml.getLocalName() + ">)");
        }
        while (xml.hasNext()) {
            if (xml.next() == XMLStreamConstants.START_ELEMENT) {
                readElement();
            }
        }
    }

    private void readElement() throws XMLStreamException {
        switch (xml.getLocalName()) {
            case "bounds" ->
                into.addBounds(new GeoBox(degrees("minlon"), degrees("minlat"), degrees("maxlon"), degrees("maxlat")));
            case "node" -> {
                double lat = degrees("lat");
                double lon = degrees("lon");
                into.addNode(readIdAndChildren(), lat, lon, tags);
            }
            case "way" -> into.add(new OsmData.Way(readIdAndChildren(), references, tags));
            case "relation" -> into.add(new OsmData.Relation(readIdAndChildren(), references, tags));
            default -> {}
        }
    }

    private long readIdAndChildren() throws XMLStreamException {
        long id = Long.parseLong(attribute("id"));
        String name = xml.getLocalName();
        tags = new HashMap<>();
        references = new LongArrayList();
        while (xml.next() != XMLStreamConstants.END_ELEMENT
                || !xml.getLocalName().equals(name)) {
            String child = xml.isStartElement() ? xml.getLocalName() : "";
            if (child.equals("tag")) {
                tags.put(attribute("k"), attribute("v"));
            } else if (child.equals("nd")
                    || (child.equals("member") && attribute("type").equals("way"))) {
                references.add(Long.parseLong(attribute("ref")));
            }
        }
        return id;
    }

    private double degrees(String name) throws XMLStreamException {
        return Double.parseDouble(attribute(name));
    }

    private String attribute(String name) throws XMLStreamException {
        String value = xml.getAttributeValue(null, name);
        if (value == null) {
            throw new XMLStreamException("<" + xml.getLocalName() + "> has no " + name, xml.getLocation());
        }
        return value;
    }
}
