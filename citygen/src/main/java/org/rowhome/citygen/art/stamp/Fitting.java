package org.rowhome.citygen.art.stamp;

import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Tile;

/** Small things that are fixed to a wall. */
public enum Fitting implements Drawing {
    LANTERN("""
            ..#..
            .###.
            #***#
            #***#
            .#*#.
            .###.
            ..#..
            ..#-.
            """),
    METER("""
            .s....
            .s....
            .s....
            SSSSs.
            SWWSs-
            SW#Ss-
            SSSSs-
            sssss-
            .s---.
            .s-...
            .s-...
            .s-...
            .s-...
            .s-...
            """),
    VENT("""
            SSSSS
            s###s
            sssss
            s###s
            sssss
            .----
            """),
    STAR_BOLT("""
            ..#..
            #####
            .###.
            .#.#.
            """),
    CELLAR_WINDOW("""
            TTTTTTTTTTTTT
            .###########.
            .#s#s#s#s#s#.
            .#s#s#s#s#s#.
            .#s#s#s#s#s#.
            .ttttttttttt.
            """),
    AIR_CONDITIONER("""
            WWWWWWWWW
            WsssssW#W
            WwwwwwWwW
            WsssssWwW
            WwwwwwWwW
            sssssssss
            """),
    FLOWERS("""
            ..P...W...P..P.
            .PpG.PgP.WpG.gP
            GgPGgGPGgGgPGWG
            gGgGPgGgGPgGgGg
            .g.Gg..g.gG..g.
            ...g......g....
            """),
    PIPE_HEAD("""
            PPPPP
            ppppp
            .ppp-
            """),
    HOSPITAL("""
            BBBBBBBBBBBBBBBBB
            BWWWWWWWWWWWWWWWB
            BWbbbbbbbbbbbbbWB
            BWbbWWWbbbWWWbbWB
            BWbbWWWbbbWWWbbWB
            BWbbWWWbbbWWWbbWB
            BWbbWWWbbbWWWbbWB
            BWbbWWWWWWWWWbbWB
            BWbbWWWWWWWWWbbWB
            BWbbWWWWWWWWWbbWB
            BWbbWWWbbbWWWbbWB
            BWbbWWWbbbWWWbbWB
            BWbbWWWbbbWWWbbWB
            BWbbWWWbbbWWWbbWB
            BWbbbbbbbbbbbbbWB
            BWWWWWWWWWWWWWWWB
            bbbbbbbbbbbbbbbbb
            """),
    PARKING("""
            BBBBBBBBBBBBBBB
            BWWWWWWWWWWWWWB
            BWbbbbbbbbbbbWB
            BWbbWWWWWWbbbWB
            BWbbWWWWWWWbbWB
            BWbbWWbbbWWbbWB
            BWbbWWbbbWWbbWB
            BWbbWWWWWWWbbWB
            BWbbWWWWWWbbbWB
            BWbbWWbbbbbbbWB
            BWbbWWbbbbbbbWB
            BWbbWWbbbbbbbWB
            BWbbWWbbbbbbbWB
            BWbbbbbbbbbbbWB
            BWWWWWWWWWWWWWB
            bbbbbbbbbbbbbbb
            """),
    PARKED_CAR("""
            .....PPPPPPPPPPPPPP.....
            ....PbbbbBBbbbbbbbbP....
            ...PbbbbBBbbbbbbbbbbP...
            ...PbbbBBbbbbbbbbbbbP...
            ..PPPPPPPPPPPPPPPPPPPP..
            .PPPPPPPPPPPPPPPPPPPPPP.
            pWWWppppppppppppppppWWWp
            pWWWppp##########pppWWWp
            pppppppppppppppppppppppp
            """);

    private final String rows;

    Fitting(String rows) {
        this.rows = rows;
    }

    @Override
    public Tile draw() {
        return Sketch.of(rows);
    }
}
