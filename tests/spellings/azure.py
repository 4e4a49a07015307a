"""The azure pack's error rules about access, and the arguments that can break each."""

from model import (CASELESS, FILLED, OFF, ON, TEXT, Argument, Cloud, Kind, each_block, quoted,
                   ranges, words)

NAMED = 'name = "app"; resource_group_name = "app"'
PLACED = f'{NAMED}; location = "westeurope"'
PREAMBLE = f"""
resource "azurerm_public_ip" "nat" {{; {PLACED}; allocation_method = "Static"; }}
resource "azurerm_public_ip_prefix" "egress" {{; {PLACED}; prefix_length = 30; }}
resource "azurerm_lb" "front" {{; {PLACED}; frontend_ip_configuration {{; name = "outside"
public_ip_address_id = azurerm_public_ip.nat.id; }}; }}
resource "azurerm_user_assigned_identity" "app" {{; {PLACED}; }}
resource "azurerm_resource_group_template_deployment" "settings" {{; {NAMED}
deployment_mode = "Incremental"; template_spec_version_id = "settings"; }}
data "azurerm_app_configuration_key" "settings" {{; configuration_store_id = "settings"
key = azurerm_user_assigned_identity.app.client_id; }}
""".replace("; ", "\n")

ADDRESS = "azurerm_public_ip.nat.ip_address"
PREFIX = "azurerm_public_ip_prefix.egress.ip_prefix"
OURS = (ADDRESS, PREFIX, f"cidrsubnet({PREFIX}, 1, 0)", '"203.0.113.0/24"')
RANGE = ranges(ADDRESS, "0.0.0.0/0", *OURS)
SOURCE = ranges(ADDRESS, "0.0.0.0/0 * Internet", *OURS)
NAT_SOURCE = ranges(ADDRESS, "0.0.0.0/0 *", *OURS)


def security_rules(*ports: int) -> list[Argument]:
    found = []
    for port in ports:
        rule = ('priority = 100; direction = "Inbound"; access = "Allow"; protocol = "Tcp"; '
                'source_port_range = "*"; destination_address_prefix = "*"; '
                f'destination_port_range = "{port}"')
        apart = f'{NAMED}; network_security_group_name = "app"; {rule}'
        inline = f'name = "app"; {rule}'
        group = "azurerm_network_security_group"
        found += [
            Argument("azurerm_network_security_rule", f"{apart}; source_address_prefix = @x",
                     SOURCE),
            Argument("azurerm_network_security_rule", f"{apart}; source_address_prefixes = @x",
                     RANGE, "list"),
            Argument(group, f"{PLACED}; security_rule {{; {inline}; "
                     "source_address_prefixes = @x; }", RANGE, "list"),
            Argument(group, f"{PLACED}; " + each_block(
                "security_rule", f"{inline}; source_address_prefix = @item"), SOURCE, "list"),
        ]
    return found


def database_firewalls(type: str, owner: str, suffix: str) -> list[Argument]:
    """One address to itself is safe. From it to either end of all addresses is not."""
    return [
        Argument(type, f"{owner}; {spelled}_{suffix} = @x; {other}_{suffix} = {ADDRESS}",
                 Kind(quoted(end), (ADDRESS,), TEXT | FILLED | CASELESS))
        for spelled, other, end in (("start", "end", "0.0.0.0"),
                                    ("end", "start", "255.255.255.255"))
    ]


SERVER = 'name = "app"; server_id = "app"'
CLUSTER = f'{PLACED}; default_node_pool {{; name = "app"; }}'
NAT = ('name = "ssh"; protocols = ["TCP"]; destination_ports = ["2222"]; '
       'translated_address = "10.0.0.4"; translated_port = 22; source_addresses = @x')
COLLECTION = 'priority = 100; action = "Dnat"'

RULES = {
    "admin_ports": security_rules(22, 3389),
    "data_ports": security_rules(1433, 5432),
    "aks_api": [Argument(
        "azurerm_kubernetes_cluster",
        f"{CLUSTER}; api_server_access_profile {{; authorized_ip_ranges = @x; }}",
        ranges(ADDRESS, "0.0.0.0/0", PREFIX, '"203.0.113.0/24"'), "list")],
    "aks_rbac": [Argument(
        "azurerm_kubernetes_cluster",
        f"{CLUSTER}; private_cluster_enabled = true; role_based_access_control_enabled = @x", ON)],
    "container_private": [Argument(
        "azurerm_storage_container", 'name = "app"; container_access_type = @x',
        words("blob container", "private", TEXT | FILLED | CASELESS))],
    "database_firewall":
        database_firewalls("azurerm_mssql_firewall_rule", SERVER, "ip_address")
        + database_firewalls("azurerm_postgresql_flexible_server_firewall_rule", SERVER,
                             "ip_address")
        + database_firewalls("azurerm_redis_firewall_rule", f'{NAMED}; redis_cache_name = "app"',
                             "ip"),
    "firewall_nat": [
        Argument("azurerm_firewall_nat_rule_collection",
                 f'{NAMED}; azure_firewall_name = "app"; {COLLECTION}; '
                 f'rule {{; {NAT}; destination_addresses = ["203.0.113.1"]; }}',
                 NAT_SOURCE, "list"),
        Argument("azurerm_firewall_policy_rule_collection_group",
                 'name = "app"; firewall_policy_id = "app"; priority = 100; '
                 f'nat_rule_collection {{; name = "app"; {COLLECTION}; rule {{; {NAT}; }}; }}',
                 NAT_SOURCE, "list"),
    ],
    "made_public": [Argument(
        "azurerm_container_registry",
        f'{PLACED}; sku = "Premium"; public_network_access_enabled = @x', OFF,
        prior={"id": "app", "name": "app", "resource_group_name": "app", "sku": "Premium",
               "location": "westeurope", "public_network_access_enabled": False})],
    "owner_role": [Argument(
        "azurerm_role_assignment",
        'scope = "/subscriptions/app"; principal_id = "app"; role_definition_name = @x',
        words("Owner", "Reader", TEXT | FILLED | CASELESS))],
    "service_firewall": [Argument(
        "azurerm_analysis_services_server", f'{PLACED}; sku = "B1"; ipv4_firewall_rule {{; '
        'name = "app"; range_start = "203.0.113.1"; range_end = @x; }',
        words("255.255.255.255", "203.0.113.9"))],
    "container_ports": [Argument(
        "azurerm_container_group", f'{PLACED}; os_type = "Linux"; ip_address_type = @x; '
        'container {; name = "app"; image = "app"; cpu = 1; memory = 1; ports {; port = 22; }; }',
        words("Public", "Private"))],
    "balancer_nat": [Argument(
        "azurerm_lb_nat_rule", f'{NAMED}; loadbalancer_id = azurerm_lb.front.id; protocol = "Tcp"; '
        'frontend_ip_configuration_name = "outside"; frontend_port = 2222; backend_port = @x',
        words("22", "8443"))],
    "ml_public_ssh": [Argument(
        "azurerm_machine_learning_compute_cluster", 'name = "app"; location = "westeurope"; '
        'machine_learning_workspace_id = "app"; vm_priority = "Dedicated"; vm_size = "app"; '
        "ssh_public_access_enabled = @x; scale_settings {; min_node_count = 0; "
        'max_node_count = 1; scale_down_nodes_after_idle_duration = "PT30S"; }', OFF)],
    "redis_authentication": [Argument(
        "azurerm_redis_cache", f'{PLACED}; capacity = 1; family = "P"; sku_name = "Premium"; '
        "redis_configuration {; authentication_enabled = @x; }", ON)],
    "registry_anonymous": [Argument(
        "azurerm_container_registry", f'{PLACED}; sku = "Standard"; anonymous_pull_enabled = @x',
        OFF)],
    "role_wildcard": [Argument(
        "azurerm_role_definition",
        'name = "app"; scope = "/subscriptions/app"; permissions {; actions = @x; }',
        words("*", "Microsoft.Compute/*/read Microsoft.Network/*/read"), "list")],
}

CLOUD = Cloud(
    pack="azure", provider="azurerm", preamble=PREAMBLE,
    id="azurerm_user_assigned_identity.app.principal_id",
    conditions=(f'startswith({ADDRESS}, "20.")', f"length({ADDRESS}) > 12",
                f'endswith({ADDRESS}, "1")', f'{PREFIX} != "20.0.0.0/30"',
                'endswith(azurerm_user_assigned_identity.app.client_id, "0")',
                'strcontains(azurerm_user_assigned_identity.app.principal_id, "ab")',
                'can(regex("^[0-9]", azurerm_user_assigned_identity.app.tenant_id))'),
    anything=("jsondecode(azurerm_resource_group_template_deployment.settings.output_content)"
              ".address.value", "data.azurerm_app_configuration_key.settings.value"),
    rules=RULES,
)
