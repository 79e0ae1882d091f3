package org.rowhome.citygen.model.room;

import java.util.List;
import org.rowhome.citygen.art.pattern.Courses;
import org.rowhome.citygen.mesh.Figure;
import org.rowhome.citygen.mesh.Frame;
import org.rowhome.citygen.mesh.MeshBuilder;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.room.Axes;
import org.rowhome.citygen.room.Station;
import org.rowhome.citygen.style.Ramp;

/** A subway car on a station's track, in the plan's own coordinates. */
public record TrainFigure(Station station) implements Figure {
    private static final int HALF_LENGTH = 150;

    @Override
    public void build(MeshBuilder mesh) {
        Axes axes = station.axes();
        Frame side = new Frame(
                        mesh,
                        axes.originX(),
                        axes.originZ(),
                        axes.alongX(),
                        axes.alongZ(),
                        0,
                        station.storeys().lowestPx())
                .moved(0, 0, -Station.TRACK.v1() + 3);
        int width = Station.TRACK.depth() - 10;
        side.box(Skin.of(Ramp.SILVER).toned(1), -HALF_LENGTH, HALF_LENGTH, -8, 40, 0, width);
        side.box(
                Skin.of(Ramp.SILVER).with(new Courses(50, 40, 0, 100, false)),
                4 - HALF_LENGTH,
                HALF_LENGTH - 4,
                40,
                44,
                4,
                width - 4);
        for (Frame face : List.of(side.moved(0, 0, width), side.reversed())) {
            face.wall(Skin.of(Ramp.BLUE).toned(1).onLayer(1), -HALF_LENGTH, HALF_LENGTH, 10, 15);
            for (int u = -120; u <= 120; u += 30) {
                boolean door = u % 90 == 0;
                face.wall(Skin.of(Ramp.SLATE).onLayer(2), u - 11, u + 11, door ? 0 : 18, door ? 36 : 33);
                face.wall(Skin.of(Ramp.GLOW).toned(2).onLayer(3), u - 9, u - 1, 20, 31);
                face.wall(Skin.of(Ramp.GLOW).toned(2).onLayer(3), u + 1, u + 9, 20, 31);
            }
        }
    }
}
