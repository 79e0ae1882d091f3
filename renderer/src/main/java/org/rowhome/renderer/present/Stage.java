package org.rowhome.renderer.present;

import java.util.List;
import org.rowhome.renderer.gl.Framebuffer;
import org.rowhome.renderer.gl.Texture;

/** The buffers that a canvas of one size passes through on its way to the screen. */
final class Stage implements AutoCloseable {
    final int width;
    final int height;
    final Texture colours;
    final Texture across;
    final Texture haze;
    final Framebuffer toColours;
    final Framebuffer toAcross;
    final Framebuffer toHaze;

    Stage(int width, int height) {
        this.width = width;
        this.height = height;
        colours = new Texture(Texture.Format.COLOUR, width, height);
        across = new Texture(Texture.Format.COLOUR, halfWidth(), halfHeight()).smooth(true);
        haze = new Texture(Texture.Format.COLOUR, halfWidth(), halfHeight()).smooth(true);
        toColours = new Framebuffer().colour(colours);
        toAcross = new Framebuffer().colour(across);
        toHaze = new Framebuffer().colour(haze);
    }

    int halfWidth() {
        return (width + 1) / 2;
    }

    int halfHeight() {
        return (height + 1) / 2;
    }

    @Override
    public void close() {
        List.of(toColours, toAcross, toHaze).forEach(Framebuffer::close);
        List.of(colours, across, haze).forEach(Texture::close);
    }
}
