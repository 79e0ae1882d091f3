package org.rowhome.citygen.model.room;

import java.util.List;
import org.rowhome.citygen.art.pattern.Courses;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.room.FloorPlan;
import org.rowhome.citygen.room.Purpose;
import org.rowhome.citygen.style.Ramp;

/** What a storey's walls are covered and hung with. */
final class Decor {
    private static final List<Hanging> HOME = List.of(
            Hanging.LANDSCAPE,
            Hanging.PORTRAIT,
            Hanging.SCONCE,
            Hanging.CLOCK,
            Hanging.SHELF,
            Hanging.PHOTOGRAPHS,
            Hanging.MIRROR);

    private Decor() {}

    static Skin paper(FloorPlan plan) {
        Skin plain = Skin.of(plan.wallpaper()).toned(1);
        return switch (plan.rooms().isEmpty()
                ? Purpose.STORE
                : plan.rooms().getFirst().purpose()) {
            case CAFE, BAR -> Skin.of(Ramp.BRICK).toned(1).with(Courses.BRICK);
            case TICKET_HALL -> Skin.of(Ramp.WHITE).toned(1).with(new Courses(8, 4, 4, 100, false));
            case HALL, LOBBY -> Skin.of(Ramp.STONE).toned(1).with(Courses.ASHLAR);
            case BEDROOM, BOUTIQUE, RESTAURANT -> plain.with(new Courses(6, 96, 0, 100, false));
            default -> plain;
        };
    }

    static List<Hanging> hangings(Purpose purpose) {
        return switch (purpose) {
            case CAFE -> List.of(Hanging.MENU, Hanging.SHELF, Hanging.SCONCE, Hanging.PHOTOGRAPHS);
            case RESTAURANT -> List.of(Hanging.SCONCE, Hanging.LANDSCAPE, Hanging.SCONCE, Hanging.MENU);
            case BAR -> List.of(Hanging.DARTBOARD, Hanging.SCONCE, Hanging.POSTER, Hanging.PHOTOGRAPHS);
            case GROCERY, GENERAL, STORE -> List.of(Hanging.POSTER, Hanging.MENU, Hanging.CLOCK);
            case BOUTIQUE, SALON, BARBER -> List.of(Hanging.POSTER, Hanging.SCONCE, Hanging.PORTRAIT);
            case KITCHEN -> List.of(Hanging.CUPBOARDS, Hanging.PANS, Hanging.SHELF, Hanging.CUPBOARDS, Hanging.CLOCK);
            case BATHROOM -> List.of(Hanging.TOWELS, Hanging.MIRROR, Hanging.SHELF, Hanging.SCONCE);
            default -> HOME;
        };
    }
}
