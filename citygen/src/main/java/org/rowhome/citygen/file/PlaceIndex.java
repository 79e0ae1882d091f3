package org.rowhome.citygen.file;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.rowhome.citygen.plan.Place;
import org.rowhome.citygen.search.Words;
import org.rowhome.ingest.Parallel;

/** Files a large city's places under their words, so that finding one does not read them all. */
final class PlaceIndex {
    /** A shorter list is read whole. */
    static final int MIN_PLACES = 8192;

    private static final int PAGES = 256;

    private PlaceIndex() {}

    static int pageOf(String word) {
        return Math.floorMod(word.hashCode(), PAGES);
    }

    /** Each page keeps the places' order. There are none for a short list. */
    @SuppressWarnings("ReferenceEquality")
    static List<List<Place>> pages(List<Place> places) {
        if (places.size() < MIN_PLACES) {
            return List.of();
        }
        List<List<Place>> pages =
                Stream.<List<Place>>generate(ArrayList::new).limit(PAGES).toList();
        Iterator<Words> names =
                Parallel.map(places, place -> Words.of(place.name())).iterator();
        for (Place place : places) {
            for (String word : names.next().all()) {
                List<Place> page = pages.get(pageOf(word));
                if (page.isEmpty() || page.getLast() != place) {
                    page.add(place);
                }
            }
        }
        return pages;
    }
}
