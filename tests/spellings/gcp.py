"""The google pack's error rules about access, and the arguments that can break each."""

from model import OFF, Argument, Cloud, Document, Kind, each_block, quoted, ranges, words

PREAMBLE = """
resource "google_compute_address" "nat" {
  name = "nat"
}
resource "google_service_account" "app" {
  account_id = "application"
}
resource "google_project" "main" {
  name       = "main"
  project_id = "main"
}
data "google_storage_bucket_object_content" "settings" {
  bucket = "settings-${google_project.main.number}"
  name   = "settings.json"
}
data "google_secret_manager_secret_version" "settings" {
  project = google_project.main.number
  secret  = "settings"
}
"""

ADDRESS = "google_compute_address.nat.address"
EMAIL = "google_service_account.app.email"
NUMBER = "google_project.main.number"
RANGE = ranges(ADDRESS, "0.0.0.0/0", '"203.0.113.0/24"')
MEMBER = Kind(quoted("allUsers allAuthenticatedUsers"), (
    "google_service_account.app.member", f'"serviceAccount:${{{EMAIL}}}"',
    f'format("serviceAccount:%s-compute@developer.gserviceaccount.com", {NUMBER})'))
VIEWER = "roles/storage.objectViewer"
POLICY = Document({}, "bindings", {"role": VIEWER, "members": "@x"},
                  {"role": "roles/storage.objectCreator", "members": ["@id"]})


def firewalls(*ports: str) -> list[Argument]:
    return [argument for port in ports for argument in (
        Argument("google_compute_firewall", 'name = "app"; network = "app"; source_ranges = @x; '
                 f'allow {{; protocol = "tcp"; ports = ["{port}"]; }}', RANGE, "list"),
        Argument("google_compute_network_firewall_policy_rule",
                 'firewall_policy = "app"; priority = 100; action = "allow"; '
                 'direction = "INGRESS"; match {; src_ip_ranges = @x; '
                 f'layer4_configs {{; ip_protocol = "tcp"; ports = ["{port}"]; }}; }}',
                 RANGE, "list"),
    )]


def blocks(type: str, around: str, name: str, attribute: str) -> list[Argument]:
    """A block for each range, at %s: written out, and as a dynamic block."""
    return [
        Argument(type, around % f"{name} {{; {attribute} = @x; }}", RANGE),
        Argument(type, around % each_block(name, f"{attribute} = @item"), RANGE, "list"),
    ]


RULES = {
    "admin_ports": firewalls("22", "3380-3390"),
    "data_ports": firewalls("5432", "6379"),
    "database_open": blocks(
        "google_sql_database_instance", 'database_version = "POSTGRES_16"; settings {; '
        'tier = "db-f1-micro"; ip_configuration {; %s; }; }', "authorized_networks", "value",
    ) + blocks(
        "google_alloydb_instance", 'cluster = "app"; instance_id = "app"; '
        'instance_type = "PRIMARY"; network_config {; enable_public_ip = true; %s; }',
        "authorized_external_networks", "cidr_range"),
    "gke_api": blocks(
        "google_container_cluster", 'name = "app"; master_authorized_networks_config {; %s; }',
        "cidr_blocks", "cidr_block"),
    "gke_legacy_auth": [Argument(
        "google_container_cluster", 'name = "app"; enable_legacy_abac = @x; '
        "private_cluster_config {; enable_private_endpoint = true; }", OFF)],
    "federation_condition": [Argument(
        "google_iam_workload_identity_pool_provider", 'workload_identity_pool_id = "app"; '
        'workload_identity_pool_provider_id = "app"; attribute_condition = @x; '
        'oidc {; issuer_uri = "https://token.actions.githubusercontent.com"; }',
        Kind(quoted("true assertion.ref=='main'"), (
            "\"assertion.repository == 'acme/app'\"",
            f"\"assertion.repository == 'acme/app-${{{NUMBER}}}'\"")))],
    "owner_role": [Argument(
        "google_folder_iam_member", 'folder = "1"; member = "group:a@example.com"; role = @x',
        words("roles/owner", "roles/viewer"))],
    "gke_anonymous_bindings": [Argument(
        "google_container_cluster", 'name = "app"; private_cluster_config {; '
        "enable_private_endpoint = true; }; rbac_binding_config {; "
        "enable_insecure_binding_system_unauthenticated = @x; }", OFF)],
    "build_pull_requests": [Argument(
        "google_cloudbuild_trigger",
        'github {; pull_request {; branch = "main"; comment_control = @x; }; }',
        words("COMMENTS_DISABLED", "COMMENTS_ENABLED"))],
    "vm_full_access": [Argument(
        "google_compute_instance_from_template", 'name = "app"; '
        'source_instance_template = "app"; service_account {; scopes = @x; }',
        words("cloud-platform", "logging-write"), "list")],
    "firebase_rules": [Argument(
        "google_firebaserules_ruleset", 'source {; files {; name = "app"; '
        'content = "match /a {allow write: if ${@x};}"; }; }',
        words("true", "request.auth!=null"))],
    "public_iam": [
        Argument("google_storage_bucket_iam_member",
                 f'bucket = "app"; role = "{VIEWER}"; member = @x', MEMBER),
        Argument("google_pubsub_topic_iam_binding",
                 'topic = "app"; role = "roles/pubsub.publisher"; members = @x', MEMBER, "list"),
        Argument("google_storage_bucket_iam_policy", 'bucket = "app"; policy_data = @x', MEMBER,
                 "document", POLICY),
    ],
    "public_acl": [
        Argument("google_storage_bucket_access_control",
                 'bucket = "app"; role = "READER"; entity = @x',
                 Kind(MEMBER.bad, (f'"user-${{{EMAIL}}}"', f'"project-viewers-${{{NUMBER}}}"'))),
        Argument("google_storage_bucket_acl", 'bucket = "app"; role_entity = @x',
                 Kind(quoted("READER:allUsers"), (f'"READER:user-${{{EMAIL}}}"',
                                                  f'"OWNER:project-owners-${{{NUMBER}}}"')),
                 "list"),
        Argument("google_storage_bucket_acl", 'bucket = "app"; predefined_acl = @x',
                 words("publicRead authenticatedRead", "private projectPrivate")),
    ],
    "public_dataset": [
        Argument("google_bigquery_dataset_access",
                 'dataset_id = "app"; role = "READER"; iam_member = @x', MEMBER),
        Argument("google_bigquery_dataset", 'dataset_id = "app"; '
                 + each_block("access", 'role = "READER"; iam_member = @item'), MEMBER, "list"),
        Argument("google_bigquery_dataset",
                 'dataset_id = "app"; access {; role = "READER"; special_group = @x; }',
                 words("allAuthenticatedUsers", "projectReaders")),
    ],
}

CLOUD = Cloud(
    pack="google", provider="google", preamble=PREAMBLE, id="google_service_account.app.member",
    conditions=(f'startswith({ADDRESS}, "34.")', f"length({ADDRESS}) > 12",
                f'endswith({ADDRESS}, "1")', f'{NUMBER} != "123456789012"',
                f'endswith({NUMBER}, "0")',
                'strcontains(google_service_account.app.unique_id, "12")',
                'can(regex("[0-4]$", google_service_account.app.unique_id))'),
    anything=("data.google_storage_bucket_object_content.settings.content",
              "jsondecode(data.google_storage_bucket_object_content.settings.content).address",
              "nonsensitive(data.google_secret_manager_secret_version.settings.secret_data)"),
    rules=RULES,
)
