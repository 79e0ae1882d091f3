package org.rowhome.webapi.http;

import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.info.Info;
import io.swagger.v3.oas.models.media.BinarySchema;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.StringSchema;
import io.swagger.v3.oas.models.parameters.QueryParameter;
import io.swagger.v3.oas.models.parameters.RequestBody;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.Credit;
import org.rowhome.citygen.options.Option;
import org.springdoc.core.customizers.OperationCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.MethodParameter;
import org.springframework.http.MediaType;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Gives {@link Takes} its meaning, for requests and for the OpenAPI description. */
@Configuration(proxyBeanMethods = false)
class QueryBinding implements WebMvcConfigurer, HandlerMethodArgumentResolver {
    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.add(this);
    }

    @Override
    public boolean supportsParameter(MethodParameter parameter) {
        return parameter.hasParameterAnnotation(Takes.class);
    }

    @Override
    public Object resolveArgument(
            MethodParameter parameter,
            @Nullable ModelAndViewContainer model,
            NativeWebRequest request,
            @Nullable WebDataBinderFactory binders) {
        return Query.of(Objects.requireNonNull(request.getNativeRequest(HttpServletRequest.class)), options(parameter));
    }

    private static List<Option<?>> options(MethodParameter parameter) {
        Takes takes = parameter.getParameterAnnotation(Takes.class);
        return takes == null ? List.of() : takes.value().options();
    }

    @Bean
    OpenAPI description() {
        return new OpenAPI()
                .info(new Info()
                        .title("Rowhome")
                        .version("1")
                        .description("OpenStreetMap extracts to pixel-art cities. Errors are RFC 9457 problem details. "
                                + Credit.OPENSTREETMAP));
    }

    @Bean
    OperationCustomizer documentedParameters() {
        return QueryBinding::document;
    }

    private static io.swagger.v3.oas.models.Operation document(
            io.swagger.v3.oas.models.Operation operation, HandlerMethod endpoint) {
        if (operation.getParameters() != null) {
            operation.getParameters().removeIf(guessed -> !"path".equals(guessed.getIn()));
        }
        for (MethodParameter parameter : endpoint.getMethodParameters()) {
            for (Option<?> option : options(parameter)) {
                String fallback = option.fallback() == null ? "" : " Default: " + option.fallback() + ".";
                operation.addParametersItem(new QueryParameter()
                        .name(option.name())
                        .description("`" + option.label() + "` " + option.help() + fallback)
                        .schema(new StringSchema()));
            }
        }
        operation.setRequestBody(null);
        if (endpoint.getMethod().getName().startsWith("upload")) {
            var file = new io.swagger.v3.oas.models.media.MediaType().schema(new BinarySchema());
            operation.setRequestBody(new RequestBody()
                    .content(new Content().addMediaType(MediaType.APPLICATION_OCTET_STREAM_VALUE, file)));
        }
        return operation;
    }
}
