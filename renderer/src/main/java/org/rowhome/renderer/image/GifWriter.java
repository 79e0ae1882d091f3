package org.rowhome.renderer.image;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.Credit;

/** Writes a looping GIF frame by frame. A frame holds only what changed, unless the background is transparent. */
public final class GifWriter implements AutoCloseable {
    private static final String FORMAT = "javax_imageio_gif_image_1.0";
    private static final int UNCHANGED = 255;

    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final ImageOutputStream out;
    private final int scale;
    private final int fps;
    private @Nullable Picture previous;
    private int frames;

    public GifWriter(OutputStream file, int scale, int fps) throws IOException {
        out = new MemoryCacheImageOutputStream(file);
        this.scale = scale;
        this.fps = fps;
        writer.setOutput(out);
        writer.prepareWriteSequence(null);
    }

    public void write(Picture frame) throws IOException {
        boolean clear = frame.palette().transparent();
        int[] colours = Arrays.copyOf(
                frame.palette().colours().stream().mapToInt(Integer::intValue).toArray(), 256);
        IndexColorModel model =
                new IndexColorModel(8, colours.length, colours, 0, false, clear ? 0 : UNCHANGED, DataBuffer.TYPE_BYTE);
        BufferedImage image = new BufferedImage(
                frame.width() * scale, frame.height() * scale, BufferedImage.TYPE_BYTE_INDEXED, model);
        byte[] pixels = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        Picture changes = previous == null || clear ? frame : frame.changedFrom(previous, UNCHANGED);
        for (int y = 0; y < image.getHeight(); y++) {
            changes.enlargeRow(y / scale, scale, pixels, y * image.getWidth());
        }
        ImageWriteParam settings = writer.getDefaultWriteParam();
        settings.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), settings);
        metadata.mergeTree(FORMAT, describe(clear));
        writer.writeToSequence(new IIOImage(image, null, metadata), settings);
        out.flush();
        previous = frame;
        frames++;
    }

    private IIOMetadataNode describe(boolean clear) {
        // Delays are in hundredths, so they vary to keep the rate true.
        int delay = (frames + 1) * 100 / fps - frames * 100 / fps;
        IIOMetadataNode root = new IIOMetadataNode(FORMAT);
        child(
                root,
                "GraphicControlExtension",
                Map.of(
                        "disposalMethod",
                        clear ? "restoreToBackgroundColor" : "doNotDispose",
                        "userInputFlag",
                        "FALSE",
                        "transparentColorFlag",
                        "TRUE",
                        "delayTime",
                        Integer.toString(delay),
                        "transparentColorIndex",
                        Integer.toString(clear ? 0 : UNCHANGED)));
        if (frames == 0) {
            child(
                            child(root, "ApplicationExtensions", Map.of()),
                            "ApplicationExtension",
                            Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"))
                    .setUserObject(new byte[] {1, 0, 0});
            child(
                    child(root, "CommentExtensions", Map.of()),
                    "CommentExtension",
                    Map.of("value", Credit.OPENSTREETMAP.replace("©", "(c)")));
        }
        return root;
    }

    private static IIOMetadataNode child(IIOMetadataNode parent, String name, Map<String, String> attributes) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        attributes.forEach(node::setAttribute);
        parent.appendChild(node);
        return node;
    }

    /** Ends the file, and leaves its stream open. */
    public void finish() throws IOException {
        writer.endWriteSequence();
        out.close();
    }

    @Override
    public void close() {
        writer.dispose();
    }
}
