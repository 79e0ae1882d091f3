package org.rowhome.citygen.file;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Prop;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JacksonModule;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.module.SimpleModule;

/** Stores a prop as a short array. With keys and ids, props would be half of a city's file. */
final class PropJson {
    /** As formats 1 and 2 have it. */
    private record Keyed(
            long id,
            Prop.Kind kind,
            Spot at,
            int heightPx,
            int facingDegrees,
            @Nullable String label,
            @JsonSetter(nulls = Nulls.AS_EMPTY) boolean paved) {
        Prop prop() {
            return new Prop(id, kind, at, heightPx, facingDegrees, label, paved);
        }
    }

    private static final class Writer extends ValueSerializer<Prop> {
        @Override
        public void serialize(Prop prop, JsonGenerator out, SerializationContext unused) {
            out.writeStartArray()
                    .writeString(prop.kind().name())
                    .writeNumber(prop.at().x())
                    .writeNumber(prop.at().z())
                    .writeNumber(prop.heightPx())
                    .writeNumber(prop.facingDegrees());
            if (prop.label() != null) {
                out.writeString(prop.label());
            }
            if (prop.paved()) {
                out.writeBoolean(true);
            }
            if (prop.id() != Prop.idOf(prop.kind(), prop.at())) {
                out.writeNumber(prop.id());
            }
            out.writeEndArray();
        }
    }

    private static final class Reader extends ValueDeserializer<Prop> {
        @Override
        public Prop deserialize(JsonParser in, DeserializationContext context) {
            if (!in.isExpectedStartArrayToken()) {
                return context.readValue(in, Keyed.class).prop();
            }
            in.nextToken();
            Prop.Kind kind = context.readValue(in, Prop.Kind.class);
            Spot at = new Spot(nextInt(in), nextInt(in));
            int heightPx = nextInt(in);
            int facingDegrees = nextInt(in);
            long id = Prop.idOf(kind, at);
            String label = null;
            boolean paved = false;
            while (in.nextToken() != JsonToken.END_ARRAY) {
                switch (in.currentToken()) {
                    case VALUE_STRING -> label = in.getString();
                    case VALUE_TRUE -> paved = true;
                    default -> id = in.getLongValue();
                }
            }
            return new Prop(id, kind, at, heightPx, facingDegrees, label, paved);
        }

        private static int nextInt(JsonParser in) {
            in.nextToken();
            return in.getIntValue();
        }
    }

    private PropJson() {}

    static JacksonModule module() {
        return new SimpleModule().addSerializer(Prop.class, new Writer()).addDeserializer(Prop.class, new Reader());
    }
}
