            - {{ "--kubeconfig=" ~ kubeconfig }}
            - {{ "--leader-elect-resource-namespace=" ~ namespace }}
            # A successor then takes a free Lease within about two seconds.
            - --leader-elect-retry-period=1s
