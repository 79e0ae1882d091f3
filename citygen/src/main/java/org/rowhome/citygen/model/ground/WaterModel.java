package org.rowhome.citygen.model.ground;

import java.util.function.DoubleUnaryOperator;
import org.rowhome.citygen.art.pattern.Courses;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.mesh.MeshBuilder;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.plan.Route;
import org.rowhome.citygen.plan.Water;
import org.rowhome.citygen.style.Ramp;

/** Open water, with a bright line where it meets its embankment. */
public final class WaterModel {
    private static final int SHALLOWS_TEXELS = 22;
    private static final int TIDE_PX = 6;

    private WaterModel() {}

    public static void build(MeshBuilder mesh, Water water) {
        mesh.floor(Paving.WATER.onLayer(Layer.GROUND), water.shape(), Water.LEVEL_PX);
        Underlay.round(mesh, Paving.WATER, water.shape(), Water.LEVEL_PX);
        int level = mesh.level();
        Skin stone = Skin.of(Ramp.GRANITE).with(Courses.ASHLAR).onLayer(Layer.GROUND);
        for (Polyline landing : water.landings()) {
            Ribbon foot = new Ribbon(mesh, new Route(landing), Water.LEVEL_PX);
            foot.wall(stone, 0, foot.length(), 0, true, DoubleUnaryOperator.identity(), -Water.LEVEL_PX);
        }
        for (Polyline shore : water.shores()) {
            Ribbon foot = new Ribbon(mesh, new Route(shore), Water.LEVEL_PX);
            if (level < 7) {
                foot.wall(
                        stone,
                        0,
                        foot.length(),
                        0,
                        true,
                        DoubleUnaryOperator.identity(),
                        Grid.CURB_PX - Water.LEVEL_PX);
            }
            if (level < 5) {
                foot.lay(Paving.WATER.toned(1).onLayer(Layer.SURFACE), 0, Math.max(SHALLOWS_TEXELS, 2 << level));
            }
            if (level < 3) {
                foot.lay(Skin.of(Ramp.WHITE).onLayer(Layer.LOTS), 0, Math.max(3, 1 << level));
                foot.wall(
                        stone.slot(0, Ramp.GREEN.ordinal()).onLayer(Layer.SURFACE),
                        0,
                        foot.length(),
                        0,
                        true,
                        DoubleUnaryOperator.identity(),
                        TIDE_PX);
                Skin coping = Skin.of(Ramp.GRANITE).toned(1);
                foot.lifted(Grid.CURB_PX - Water.LEVEL_PX).block(coping.toned(-1), coping, 0, foot.length(), -7, 1, 3);
            }
        }
    }
}
