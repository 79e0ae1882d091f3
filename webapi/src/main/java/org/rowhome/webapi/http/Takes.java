package org.rowhome.webapi.http;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Fills an endpoint's map with its query parameters, and documents them. Without it, unknown ones go unrefused. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.PARAMETER)
@interface Takes {
    Parameters value();
}
