package org.rowhome.webapi.launch;

import java.time.Duration;

/**
 * How the viewer is opened.
 *
 * @param display the X display for the viewer's window; empty for none
 * @param patience how long a window may take to come up
 */
public record ViewerSettings(String display, Duration patience) {}
