// drf-spectacular's own script adds a CSRF header to every example, which this API has no use for.
SwaggerUIBundle({
  url: "{{ schema_url|escapejs }}",
  dom_id: "#swagger-ui",
  deepLinking: true,
  // Left to itself, Swagger UI sends the schema's address to an online validator.
  validatorUrl: null,
});
