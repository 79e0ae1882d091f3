package org.rowhome.webapi;

import org.jspecify.annotations.Nullable;

/** A city as the API shows it. {@code status} is {@code generating}, {@code ready} or {@code failed}. */
record CityStatus(String id, String status, @Nullable String error) {}
