package org.rowhome.renderer.present;

/**
 * An image to lay over the window, such as a part of a HUD.
 *
 * @param left from the window's top left corner, in screen pixels
 * @param scale screen pixels for each of its own
 * @param argb row by row from the top, premultiplied; the same array must always hold the same image
 */
@SuppressWarnings("ArrayRecordComponent") // Uploaded as it is, and never compared.
public record Panel(int left, int top, int scale, int width, int height, int[] argb) {}
